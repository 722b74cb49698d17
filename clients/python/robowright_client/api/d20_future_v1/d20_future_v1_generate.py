from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.d20_future_v1_generated import D20FutureV1Generated
from ...models.d20_future_v1_order import D20FutureV1Order
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    *,
    body: D20FutureV1Order,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/rulesets/d20-future/v1/generate",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> D20FutureV1Generated | Problem | None:
    if response.status_code == 200:
        response_200 = D20FutureV1Generated.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 413:
        response_413 = Problem.from_dict(response.json())

        return response_413

    if response.status_code == 422:
        response_422 = Problem.from_dict(response.json())

        return response_422

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[D20FutureV1Generated | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: D20FutureV1Order,
) -> Response[D20FutureV1Generated | Problem]:
    """Generate robots

     Legal, named robots for a role. Fix `progress_level` to keep to your campaign's, or `hero` for
    heroes. A tight budget gives plainer robots, and then ones up to two sizes smaller.

    Args:
        body (D20FutureV1Order): What kind of robots to make.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[D20FutureV1Generated | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: D20FutureV1Order,
) -> D20FutureV1Generated | Problem | None:
    """Generate robots

     Legal, named robots for a role. Fix `progress_level` to keep to your campaign's, or `hero` for
    heroes. A tight budget gives plainer robots, and then ones up to two sizes smaller.

    Args:
        body (D20FutureV1Order): What kind of robots to make.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        D20FutureV1Generated | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: D20FutureV1Order,
) -> Response[D20FutureV1Generated | Problem]:
    """Generate robots

     Legal, named robots for a role. Fix `progress_level` to keep to your campaign's, or `hero` for
    heroes. A tight budget gives plainer robots, and then ones up to two sizes smaller.

    Args:
        body (D20FutureV1Order): What kind of robots to make.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[D20FutureV1Generated | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: D20FutureV1Order,
) -> D20FutureV1Generated | Problem | None:
    """Generate robots

     Legal, named robots for a role. Fix `progress_level` to keep to your campaign's, or `hero` for
    heroes. A tight budget gives plainer robots, and then ones up to two sizes smaller.

    Args:
        body (D20FutureV1Order): What kind of robots to make.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        D20FutureV1Generated | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
