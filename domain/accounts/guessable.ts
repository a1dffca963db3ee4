/** What a guesser would try for this product. docs/accounts.md lists them. */
const PRODUCT_WORDS = `gatehouse gatehousedemo cyber essentials cyberessentials security portal
  admin administrator auditor partner customer pentest`;

const COMMON_WORDS = `password passwd pass mypassword newpassword passphrase welcome letmein changeme
  secret login default guest user root test testing temp demo hello helloworld iloveyou trustno
  qwerty qwertyuiop qwer asdf asdfgh asdfghjkl zxcvbnm qazwsx qweasd abcd abcdef abcdefg abcdefgh
  monkey dragon master shadow sunshine princess superman batman starwars pokemon freedom whatever
  football liverpool arsenal chelsea manchester london england scotland computer internet office
  microsoft windows google company spring summer autumn winter christmas monday friday january
  february march april june july august september october november december`;

const WORDS = `${PRODUCT_WORDS} ${COMMON_WORDS}`.split(/\s+/);

/** Each letter, and what people put in its place. */
const DISGUISES = { a: /[@4]/g, e: /3/g, i: /[1!l]/g, o: /0/g, s: /[$5]/g, t: /7/g };

function undisguised(text: string): string {
  let plain = text;
  for (const [letter, disguise] of Object.entries(DISGUISES)) {
    plain = plain.replace(disguise, letter);
  }
  return plain.replace(/\P{L}/gu, "");
}

/** Whether it is one well-known word, dressed up with capitals, digits and symbols. */
export function isGuessable(password: string): boolean {
  const [fromFirstLetter = ""] = /\p{L}.*\p{L}/su.exec(password.toLowerCase()) ?? [];
  const [fromStart = ""] = /^.*\p{L}/su.exec(password.toLowerCase()) ?? [];
  const readings = [fromFirstLetter, fromStart].map(undisguised);
  return WORDS.some((word) => readings.includes(undisguised(word)));
}
