import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { Refusal } from "#domain/common";
import { REPORT_LIMITS } from "#domain/findings";
import { type Bytes, decodeText } from "./decode.ts";
import { type JsonObject, objectOf } from "./json-values.ts";
import { entryTooLarge, tooDeep, tooLarge, truncated, unreadable } from "./refusals.ts";
import type { ReportFile } from "./report-file.ts";

type Token = Parameters<Tokenizer["onToken"]>[0];

/** Roughly what the smallest value takes in memory, in bytes. */
const TOKEN_WEIGHT = 16;

/** Splits a list, or values that follow one another as JSON lines do, into those values. */
class ValueParser {
  /** The keys of the first object, so far. */
  readonly firstKeys = new Set<string>();
  /** How many values have been completed. */
  count = 0;
  private readonly tokenizer = new Tokenizer();
  private readonly limit: number;
  private parser: TokenParser | undefined;
  private ready: unknown[] = [];
  private depth = 0;
  private valueDepth = 0;
  private previous: unknown;
  private held = 0;
  private sinceLastValue = 0;

  constructor(limit: number) {
    this.limit = limit;
    this.tokenizer.onToken = (token) => this.accept(token);
  }

  /** Reads some more, and answers the values which that completed. */
  read(text: string): unknown[] {
    this.sinceLastValue += text.length;
    try {
      this.tokenizer.write(text);
    } catch (error) {
      throw error instanceof Refusal ? error : this.broken(error);
    }
    if (Math.max(this.held, this.sinceLastValue) > this.limit) throw entryTooLarge();
    const { ready } = this;
    this.ready = [];
    return ready;
  }

  finish(): void {
    if (this.depth > 0) throw truncated("JSON");
    try {
      this.tokenizer.end();
    } catch {
      throw truncated("JSON");
    }
  }

  private broken(error: unknown): Refusal {
    const found = /Unexpected (?:\w+ \()?("(?:\\.|[^"]){1,40}")/.exec(String(error))?.[1];
    const place = this.count > 0 ? ` after entry ${this.count}` : "";
    const cause = found ? `: ${found} was not expected there` : "";
    return unreadable(`The JSON is broken${place}${cause}. Run the scan or the export again.`);
  }

  private start(isList: boolean): TokenParser {
    this.valueDepth = isList ? 1 : 0;
    const paths = [isList ? "$.*" : "$"];
    const parser = new TokenParser({ paths, keepStack: false, separator: "" });
    parser.onValue = ({ value }) => {
      this.ready.push(value);
      this.count += 1;
      this.held = 0;
      this.sinceLastValue = 0;
    };
    return parser;
  }

  private accept(found: Token): void {
    const { token, value } = found;
    if (this.depth === 0) {
      // Nuclei 3.3.6 ends each line with a comma.
      if (token === TokenType.COMMA) return;
      const isList = token === TokenType.LEFT_BRACKET;
      if (!this.parser || isList !== (this.valueDepth === 1)) this.parser = this.start(isList);
    }
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth += 1;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth -= 1;
    if (this.depth > REPORT_LIMITS.nesting) throw tooDeep();
    if (token === TokenType.COLON && this.count === 0 && this.depth === this.valueDepth + 1) {
      this.firstKeys.add(String(this.previous));
    }
    this.previous = value;
    this.held += TOKEN_WEIGHT;
    this.parser?.write(found);
  }
}

/** Streams the items of a JSON list, or the lines of JSON lines. */
export async function* jsonValues(
  bytes: Bytes,
  limit: number = REPORT_LIMITS.entryBytes,
): AsyncGenerator<unknown> {
  const parser = new ValueParser(limit);
  for await (const text of decodeText(bytes)) yield* parser.read(text);
  parser.finish();
}

/** Each whole object of a file that usually has just one. */
export async function* jsonDocuments(file: ReportFile): AsyncGenerator<JsonObject> {
  const limit = REPORT_LIMITS.documentBytes;
  if (file.size > limit) throw tooLarge("This kind of JSON report", limit);
  for await (const value of jsonValues(file.open(), limit)) yield objectOf(value);
}

/** Reads the keys of the first object until `identify` knows it. An empty list gives "empty". */
export async function identifyJson<Kind>(
  bytes: Bytes,
  identify: (keys: ReadonlySet<string>) => Kind | undefined,
): Promise<Kind | "empty" | undefined> {
  const parser = new ValueParser(REPORT_LIMITS.documentBytes);
  for await (const text of decodeText(bytes)) {
    parser.read(text);
    const kind = identify(parser.firstKeys);
    if (kind !== undefined || parser.count > 0) return kind;
  }
  parser.finish();
  return "empty";
}
