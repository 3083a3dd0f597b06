// The library points to the programs and their options. Here it must point to the page's buttons.
const REWORDINGS: [RegExp, string][] = [
  [/'cavegen --(from|map) FILE'/g, "“Finish”"],
  [/, and 'cavecheck --map' checks it as a map/g, ""],
  [/give its name the ending \.edges, or add --read-as edges/g, "under “Read as”, choose “sketch”"],
  [/give its name the ending .* --read-as \w+/g, "convert it with cavecheck first"],
  [/its ending or --read-as names/g, "“Read as” names"],
  [/cavecheck explains/g, "the editor explains"],
  [/(?<=use )--rules (\w+)/g, "the $1 rules"],
  [/(^|needs |with )--(?=[a-z])/g, "$1"],
];

export function reworded(text: string): string {
  return REWORDINGS.reduce((words, [from, to]) => words.replace(from, to), text);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One that starts with a file's name keeps its letter case. */
export function sentence(text: string): string {
  return (/^\S+\.\w/.test(text) ? text : capitalised(text)).replace(/(?<![.?])$/, ".");
}

/** A program's remarks. */
export function sentencesOf(errors: string): string[] {
  return errors
    .split("\n")
    .filter((line) => line && !/^Try '\w+ --help'/.test(line))
    .map((line) => sentence(reworded(line.replace(/^(wumpus|cavegen): /, ""))));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
