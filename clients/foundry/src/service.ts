// The calls that the module makes. What there is to choose from comes from the service, so a
// ruleset newer than the module works too.

import { connect, RefusalError, type Robowright, type Schemas, unwrap } from "robowright-client";

const TIME_LIMIT_MS = 20_000;
const SETTING = "Its address is under Game Settings, Configure Settings, Robowright.";

export type Ruleset = Schemas["RulesetSummary"];

export interface Example {
  id: string;
  description: string;
  design: { name?: string };
}

/** A field of a `generate` request that takes one of a set of options, such as `role`. */
export interface Choice {
  field: string;
  label: string;
  labels: Record<string, string>;
  default?: string;
}

export interface ExportedFile {
  name: string;
  type: string;
  text: string;
}

interface Schema {
  $ref?: string;
  title: string;
  default?: string;
  properties?: Record<string, Schema>;
  "x-labels"?: Record<string, string>;
}

interface Spec {
  paths: Record<string, { post: { requestBody: { content: Record<string, { schema: Schema }> } } }>;
  components: { schemas: Record<string, Schema> };
}

/** Every ruleset has the same routes, so the types of one stand for all. */
function rootOf(ruleset: Ruleset) {
  return ruleset.path as "/rulesets/gurps3e/v1";
}

export class Service {
  readonly #url: string;
  readonly #client: Robowright;

  constructor(url: string) {
    this.#url = url.trim().replace(/\/+$/, "");
    if (!/^https?:\/\/./i.test(this.#url)) {
      throw new Error(`The Service URL, "${url}", must start with http:// or https://. ${SETTING}`);
    }
    this.#client = connect(this.#url, { fetch: (request) => this.#fetch(request) });
  }

  async rulesets(): Promise<Ruleset[]> {
    const reply = await unwrap(this.#client.GET("/rulesets")).catch((error: unknown) => {
      if (error instanceof RefusalError || error instanceof SyntaxError) return undefined;
      throw error;
    });
    if (reply?.rulesets) return reply.rulesets;
    throw new Error(`${this.#url} answers, but not as a Robowright service does. ${SETTING}`);
  }

  async examples(ruleset: Ruleset): Promise<Example[]> {
    return (await unwrap(this.#client.GET(`${rootOf(ruleset)}/examples`))).examples;
  }

  async choices(ruleset: Ruleset): Promise<Choice[]> {
    const spec: Spec = await (await this.#fetch(new Request(`${this.#url}/openapi.json`))).json();
    const resolved = (schema?: Schema) =>
      spec.components.schemas[schema?.$ref?.split("/").at(-1) ?? ""];
    const body = spec.paths[`${ruleset.path}/generate`]?.post.requestBody;
    const fields = resolved(body?.content["application/json"]?.schema)?.properties ?? {};
    return Object.entries(fields).flatMap(([field, schema]) => {
      const labels = resolved(schema)?.["x-labels"];
      return labels ? [{ field, label: schema.title, labels, default: schema.default }] : [];
    });
  }

  /** The design of a new robot. */
  async generate(ruleset: Ruleset, body: object): Promise<object> {
    const reply = await unwrap(this.#client.POST(`${rootOf(ruleset)}/generate`, { body }));
    const [result] = reply.results;
    if (result) return result.design;
    const reasons = reply.conflict?.violations.map((violation) => violation.message) ?? [];
    throw new Error([reply.conflict?.message, ...reasons].join("\n"));
  }

  async export(ruleset: Ruleset, format: string, body: object): Promise<ExportedFile> {
    const path = `${rootOf(ruleset)}/export/${format as "text"}` as const;
    const call = this.#client.POST(path, { body, parseAs: "text" });
    const text = await unwrap(call);
    const { headers } = (await call).response;
    const name = headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? `robot.${format}`;
    return { name: decodeURIComponent(name), type: headers.get("Content-Type") ?? "", text };
  }

  async #fetch(request: Request): Promise<Response> {
    try {
      return await fetch(request, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    } catch (cause) {
      // A browser gives a script no reason, so name each of the likely ones.
      const mixed = location.protocol === "https:" && !this.#url.startsWith("https:");
      const advice = [
        `The Robowright service at ${this.#url} can't be reached.`,
        `Check that it is running ("robowright serve"), and allows calls from ${location.origin}.`,
        ...(mixed ? ["Foundry is on HTTPS, so a service on another computer needs HTTPS."] : []),
        SETTING,
      ];
      throw new Error(advice.join("\n"), { cause });
    }
  }
}
