/** Puts a sentence into the words of the cookout: books for tricks, and cut for trump. */

/** What comes before "trump" when it is a card, and after "trumps" when it is something done. */
const BEFORE_NOUN =
  /(?:\b(?:an?|the|no|any|one|only|each|every|another|your|their|my|top|last|spare|small|big|(?:high|low)(?:er|est)?)|['’]s) $/i;
const AFTER_VERB = /^ (?:it|them|a|the|your|their|with|high|low)\b/;
const TERMS = /\b(over)?(trick|trump|ruff)(s|ed|ing)?\b/gi;

function cookoutWord(stem: string, ending: string, before: string, after: string): string {
  if (stem === "trick") return `book${ending}`;
  if (ending === "ed") return "cut";
  if (ending === "ing") return "cutting";
  const card = stem === "trump" && (ending ? !AFTER_VERB.test(after) : BEFORE_NOUN.test(before));
  return `${card ? "cut card" : "cut"}${ending}`;
}

export function inCookoutWords(text: string): string {
  return text.replace(TERMS, (term, over = "", stem, ending = "", at) => {
    const [before, after] = [text.slice(0, at), text.slice(at + term.length)];
    const word = over + cookoutWord(stem.toLowerCase(), ending, before, after);
    return term[0] === term[0].toLowerCase() ? word : word[0].toUpperCase() + word.slice(1);
  });
}
