import createClient, { type Client, type ClientOptions } from "openapi-fetch";

import type { components, paths } from "./schema.js";

export type { operations, paths } from "./schema.js";

/** Every record of the API by name, such as `Schemas["Gurps3eV1Design"]`. */
export type Schemas = components["schemas"];

export type Robowright = Client<paths>;

/** The root of any ruleset version, such as "/rulesets/gurps3e/v1". */
export type RulesetPath = RootOf<keyof paths>;
type RootOf<Path> = Path extends `${infer Root}/build` ? Root : never;

/** A client for the service at `baseUrl`. */
export function connect(baseUrl: string, options: ClientOptions = {}): Robowright {
  return createClient<paths>({ ...options, baseUrl });
}

/** A reply that is not a success. An illegal design is a success, with `legal: false`. */
export class RefusalError extends Error {
  override readonly name = "RefusalError";
  readonly status: number;
  /** Absent where something else answered, such as a proxy. */
  readonly problem?: Schemas["Problem"];

  constructor(response: Response, body: unknown) {
    const problem = isProblem(body) ? body : undefined;
    super(problem?.detail ?? `${response.url} answered with HTTP ${response.status}.`);
    this.status = response.status;
    this.problem = problem;
  }
}

function isProblem(body: unknown): body is Schemas["Problem"] {
  return typeof body === "object" && body !== null && "detail" in body && "title" in body;
}

/** The body of a call's reply. Throws a `RefusalError` unless it is a success. */
export async function unwrap<Reply extends { data?: unknown; error?: unknown; response: Response }>(
  call: Promise<Reply>,
): Promise<NonNullable<Reply["data"]>> {
  const { data, error, response } = await call;
  if (!response.ok || data == null) throw new RefusalError(response, error);
  return data;
}
