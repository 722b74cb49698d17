from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.gurps_4ev1_optimize_request import Gurps4EV1OptimizeRequest
from ...models.gurps_4ev1_optimized import Gurps4EV1Optimized
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    *,
    body: Gurps4EV1OptimizeRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/rulesets/gurps4e/v1/optimize",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Gurps4EV1Optimized | Problem | None:
    if response.status_code == 200:
        response_200 = Gurps4EV1Optimized.from_dict(response.json())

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
) -> Response[Gurps4EV1Optimized | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: Gurps4EV1OptimizeRequest,
) -> Response[Gurps4EV1Optimized | Problem]:
    """Find the best robot for a goal

     The legal robot that does best at one figure within bounds on the others, then the best of other
    sizes and body plans. Fixed features and sensor options keep their levels, and others are added only
    as the goal, a bound or a fixed budget needs them.

    Args:
        body (Gurps4EV1OptimizeRequest): A goal and its bounds. The default is to minimize
            `cost_usd`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Gurps4EV1Optimized | Problem]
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
    body: Gurps4EV1OptimizeRequest,
) -> Gurps4EV1Optimized | Problem | None:
    """Find the best robot for a goal

     The legal robot that does best at one figure within bounds on the others, then the best of other
    sizes and body plans. Fixed features and sensor options keep their levels, and others are added only
    as the goal, a bound or a fixed budget needs them.

    Args:
        body (Gurps4EV1OptimizeRequest): A goal and its bounds. The default is to minimize
            `cost_usd`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Gurps4EV1Optimized | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: Gurps4EV1OptimizeRequest,
) -> Response[Gurps4EV1Optimized | Problem]:
    """Find the best robot for a goal

     The legal robot that does best at one figure within bounds on the others, then the best of other
    sizes and body plans. Fixed features and sensor options keep their levels, and others are added only
    as the goal, a bound or a fixed budget needs them.

    Args:
        body (Gurps4EV1OptimizeRequest): A goal and its bounds. The default is to minimize
            `cost_usd`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Gurps4EV1Optimized | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: Gurps4EV1OptimizeRequest,
) -> Gurps4EV1Optimized | Problem | None:
    """Find the best robot for a goal

     The legal robot that does best at one figure within bounds on the others, then the best of other
    sizes and body plans. Fixed features and sensor options keep their levels, and others are added only
    as the goal, a bound or a fixed budget needs them.

    Args:
        body (Gurps4EV1OptimizeRequest): A goal and its bounds. The default is to minimize
            `cost_usd`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Gurps4EV1Optimized | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
