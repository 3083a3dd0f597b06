import { openDialog } from "../ui/dialog";

const TOPICS: [title: string, text: string, example?: string][] = [
  [
    "A caves.dat",
    "The number of chambers, and then a row for each: its number, what it holds, the three chambers that it leads to, and its name. It holds the hunter, a wumpus, bats or pits, or is empty.",
    "4\n0 hunter 1 2 3 Entry Hall\n1 empty 0 2 3 Fern Hollow\n2 pits 0 1 3 Ink Well\n3 wumpus 0 1 2 Old Forge",
  ],
  [
    "A sketch",
    "Only what you care about, in names. Finish adds the rest, and makes it a caves.dat.",
    "Gate - Library - Quad - Gate\nhunter: Gate\npits: Quad",
  ],
  [
    "The grade",
    "An easy or medium cave can be won by reasoning alone, in so many steps. A hard one takes a ride with bats too, and luck means that a player must guess. The odds and the route are for someone who can see the whole map.",
  ],
  [
    "Handing it out",
    "The caves.dat button downloads a valid cave in the plain form that students' programs read, and Draft downloads your text as it is. Link gives an address that opens straight into play. The draft is kept in this browser, and whatever replaces it can be undone.",
  ],
];

export function showEditorHelp(): void {
  openDialog(
    "How to write a cave",
    <div class="help">
      {TOPICS.map(([title, text, example]) => (
        <>
          <h3>{title}</h3>
          <p>{text}</p>
          {example && <pre>{example}</pre>}
        </>
      ))}
    </div>,
  );
}
