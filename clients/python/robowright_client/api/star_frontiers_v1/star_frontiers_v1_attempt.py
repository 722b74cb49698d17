from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.star_frontiers_v1_attempt import StarFrontiersV1Attempt
from ...models.star_frontiers_v1_attempt_request import StarFrontiersV1AttemptRequest
from ...types import Response


def _get_kwargs(
    *,
    body: StarFrontiersV1AttemptRequest,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/rulesets/star-frontiers/v1/attempt",
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | StarFrontiersV1Attempt | None:
    if response.status_code == 200:
        response_200 = StarFrontiersV1Attempt.from_dict(response.json())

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
) -> Response[Problem | StarFrontiersV1Attempt]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: StarFrontiersV1AttemptRequest,
) -> Response[Problem | StarFrontiersV1Attempt]:
    """Roll a designer's attempt at a design

     Makes the six design rolls with their fallbacks, and gives the days lost, the special add-ons earned
    and the exact odds. An unqualified designer or an illegal design is still a 200, with `violations`.
    An attempt is given up at 365 lost days, or sooner.

    Args:
        body (StarFrontiersV1AttemptRequest): A design, and who is to attempt it.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StarFrontiersV1Attempt]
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
    body: StarFrontiersV1AttemptRequest,
) -> Problem | StarFrontiersV1Attempt | None:
    """Roll a designer's attempt at a design

     Makes the six design rolls with their fallbacks, and gives the days lost, the special add-ons earned
    and the exact odds. An unqualified designer or an illegal design is still a 200, with `violations`.
    An attempt is given up at 365 lost days, or sooner.

    Args:
        body (StarFrontiersV1AttemptRequest): A design, and who is to attempt it.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StarFrontiersV1Attempt
    """

    return sync_detailed(
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: StarFrontiersV1AttemptRequest,
) -> Response[Problem | StarFrontiersV1Attempt]:
    """Roll a designer's attempt at a design

     Makes the six design rolls with their fallbacks, and gives the days lost, the special add-ons earned
    and the exact odds. An unqualified designer or an illegal design is still a 200, with `violations`.
    An attempt is given up at 365 lost days, or sooner.

    Args:
        body (StarFrontiersV1AttemptRequest): A design, and who is to attempt it.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StarFrontiersV1Attempt]
    """

    kwargs = _get_kwargs(
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: StarFrontiersV1AttemptRequest,
) -> Problem | StarFrontiersV1Attempt | None:
    """Roll a designer's attempt at a design

     Makes the six design rolls with their fallbacks, and gives the days lost, the special add-ons earned
    and the exact odds. An unqualified designer or an illegal design is still a 200, with `violations`.
    An attempt is given up at 365 lost days, or sooner.

    Args:
        body (StarFrontiersV1AttemptRequest): A design, and who is to attempt it.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StarFrontiersV1Attempt
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
        )
    ).parsed
