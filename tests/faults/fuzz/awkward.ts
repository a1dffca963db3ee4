const words = (text: string): string[] => text.trim().split(/\s+/);

/** Text that means something to one of the formats, to JavaScript or to Postgres. */
export const AWKWARD_TEXT = [
  ...["", " ", "\t", "\n", "\r", "\r\n", "\0", "\uFEFF", "\u202E", "\u0301", "\u00A0", "\uFFFF"],
  ...words("😀 İ ß ٣ ﬃ"),
  ...words(String.raw`\u0000 \ud800 \ " ' , ; | % %00 %zz $ $& $1 * _ # - . / : @ = ( [ { } ] )`),
  ...words("< > & <a> </a> <a/> <!-- <![CDATA[ ]]> <?x &#0; &#xD800; &#x110000; &unknown;"),
  ...words("_x0000_ _xD800_ ` ``` ** ![ ]( [^1]"),
  ...words("__proto__ constructor toString valueOf hasOwnProperty null true undefined"),
  ...words("0 -0 -1 0.5 65536 2147483648 9007199254740993 1e21 1e999 NaN Infinity 0x10"),
  ...words("0000-00-00 0000-01-01 2026-02-30 9999-12-31T23:59:60Z +275760-09-13 31/02/2026"),
  ...words("http:// https://[ //a ::ffff: 256.0.0.1 192.0.2.0/33 xn-- CVE- CVSS:3.1/"),
];

function nested(depth: number, open: string, close: string): string {
  return `${open.repeat(depth)}1${close.repeat(depth)}`;
}

/** As JSON, to stand in for a value of any type. */
export const AWKWARD_JSON = [
  ...words(String.raw`null true false 0 -1 1.5 1e999 -1e999 2147483648 8640000000000001 1e-999`),
  ...words(String.raw`"" "\u0000" "a\ud800" "constructor" "__proto__" [] [null] [[]] [{}] [1,"a"]`),
  ...words('{} {"__proto__":{"polluted":1}} {"toString":1,"valueOf":1} {"length":4294967295}'),
  nested(99, "[", "]"),
  nested(20_000, "[", "]"),
  nested(20_000, '{"a":', "}"),
];
