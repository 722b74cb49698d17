from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.gamma_world_v1_generated import GammaWorldV1Generated
from ...models.gamma_world_v1_request import GammaWorldV1Request
from ...models.problem import Problem
from ...types import Response


def _get_kwargs(
    *,
    body: GammaWorldV1Request,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/rulesets/gamma-world/v1/generate",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> GammaWorldV1Generated | Problem | None:
    if response.status_code == 200:
        response_200 = GammaWorldV1Generated.from_dict(response.json())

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
) -> Response[GammaWorldV1Generated | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: GammaWorldV1Request,
) -> Response[GammaWorldV1Generated | Problem]:
    """Generate robots

     Rolls NPCbots by the 16 steps, and PCbots by the 12. A PCbot whose `type` is a machine's is a rogue,
    and is made by the NPCbot steps. Replace house tables under `fixed.house_tables`.

    Args:
        body (GammaWorldV1Request): Robots to roll up. Whatever isn't pinned is rolled.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GammaWorldV1Generated | Problem]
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
    body: GammaWorldV1Request,
) -> GammaWorldV1Generated | Problem | None:
    """Generate robots

     Rolls NPCbots by the 16 steps, and PCbots by the 12. A PCbot whose `type` is a machine's is a rogue,
    and is made by the NPCbot steps. Replace house tables under `fixed.house_tables`.

    Args:
        body (GammaWorldV1Request): Robots to roll up. Whatever isn't pinned is rolled.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GammaWorldV1Generated | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: GammaWorldV1Request,
) -> Response[GammaWorldV1Generated | Problem]:
    """Generate robots

     Rolls NPCbots by the 16 steps, and PCbots by the 12. A PCbot whose `type` is a machine's is a rogue,
    and is made by the NPCbot steps. Replace house tables under `fixed.house_tables`.

    Args:
        body (GammaWorldV1Request): Robots to roll up. Whatever isn't pinned is rolled.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GammaWorldV1Generated | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: GammaWorldV1Request,
) -> GammaWorldV1Generated | Problem | None:
    """Generate robots

     Rolls NPCbots by the 16 steps, and PCbots by the 12. A PCbot whose `type` is a machine's is a rogue,
    and is made by the NPCbot steps. Replace house tables under `fixed.house_tables`.

    Args:
        body (GammaWorldV1Request): Robots to roll up. Whatever isn't pinned is rolled.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GammaWorldV1Generated | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
