// Making sentences of what the engine says.

/** A form's fields are named as the programs' options are, but with no dashes. */
function withoutDashes(remark: string): string {
  return remark.replace(/(^|needs |with )--(?=[a-z])/g, "$1");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Adds a capital and a full stop. Text that starts with a file's name keeps its letter case. */
export function sentence(text: string): string {
  return (/^\S+\.\w/.test(text) ? text : capitalised(text)).replace(/(?<![.?])$/, ".");
}

/** Turns a program's standard error into sentences, without its name or its pointer to --help. */
export function sentencesOf(errors: string): string[] {
  return errors
    .split("\n")
    .filter((line) => line && !/^Try '\w+ --help'/.test(line))
    .map((line) => sentence(withoutDashes(line.replace(/^(wumpus|cavegen): /, ""))));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
