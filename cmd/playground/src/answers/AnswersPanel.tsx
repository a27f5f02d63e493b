import { ChevronLeft, ChevronRight, Grid3x3, List, Table2 } from "lucide-preact";
import { createRef } from "preact";
import { checked } from "../editor/check.ts";
import type { Answer, Grid, Message, Range, Solved } from "../engine/protocol.ts";
import { Board, isDrawable, squaresOf } from "../grid/Board.tsx";
import { isLong } from "../shell/analysis.ts";
import { Failure } from "../shell/Outcome.tsx";
import { IconButton, Select, Verdict, type Tone } from "../ui/controls.tsx";
import { Messages } from "../ui/Messages.tsx";
import { setting } from "../work/store.ts";
import { AnswerList } from "./AnswerList.tsx";
import { Aside, SeeWhy } from "./Aside.tsx";
import { Atoms } from "./Atoms.tsx";
import { Badges } from "./Badges.tsx";
import { chooseCell, chosenCell } from "./chosen.ts";
import { puzzling } from "./clues.ts";
import { headlineOf } from "./headline.ts";
import { Modes } from "./Modes.tsx";
import { PuzzleBoard, usePastedClues } from "./PuzzleBoard.tsx";
import {
  ALL,
  answerIndex,
  areConsequences,
  BATCH,
  bestAnswer,
  drawn,
  findAnswers,
  isStale,
  showAnswer,
  shownAnswer,
  solved,
  solvedOptions,
  solving,
} from "./solving.ts";
import { StrayClues } from "./StrayClues.tsx";
import { relationsOf, Tables } from "./Tables.tsx";
import "./answers.css";

const FORMS = [
  { id: "grid", title: "Grid", icon: Grid3x3 },
  { id: "tables", title: "Tables", icon: Table2 },
  { id: "list", title: "List", icon: List },
] as const;
type Form = (typeof FORMS)[number]["id"];

const wishedForm = setting("form");

/** Until one is chosen, the first answer decides, so that the form stays as one steps through the answers. */
function usualForm(first: Answer | undefined, hasGrid: boolean, isPuzzle: boolean): Form {
  if (hasGrid && (isPuzzle || first?.grid?.isBoard)) return "grid";
  const relations = first ? [...relationsOf(first).values()] : [];
  return relations.some((rows) => rows.length > 1 && rows[0]?.arguments[1]) ? "tables" : "list";
}

export function AnswersPanel() {
  const result = solved.value;
  const found = puzzling.result.value?.puzzle;
  const puzzle = found && isDrawable(found) ? found : undefined;
  usePastedClues(puzzle);
  const answer = result && shownAnswer.value;
  const grid = answer?.grid && isDrawable(answer.grid) ? answer.grid : undefined;
  const isPuzzle = puzzle !== undefined && (!grid || grid.predicate === puzzle.predicate);
  const hasGrid = isPuzzle || grid !== undefined;
  const hasTables = Boolean(result?.tuples.length);
  const forms = FORMS.filter(({ id }) => ({ grid: hasGrid, tables: hasTables, list: true })[id]);
  const form = forms.find(({ id }) => id === wishedForm.value)?.id ?? usualForm(result?.answers[0], hasGrid, isPuzzle);
  const news = result?.messages.filter(isNews) ?? [];
  const [tone, words] = verdictOf(isStale.value && isLong.value ? undefined : result);
  return (
    <div class="stack">
      <div class="row wide">
        <div aria-busy={isStale.value && !isLong.value}>
          <Verdict tone={tone}>{words}</Verdict>
        </div>
        <div class="row wide push">
          <Modes />
        </div>
      </div>
      <Failure of={solving} />
      {news.length > 0 && (
        <div aria-busy={isStale}>
          <Messages messages={news} />
        </div>
      )}
      {puzzle && <StrayClues puzzle={puzzle} />}
      <div class="answers">
        {(hasGrid || answer) && (
          <div class="stack shown">
            <div class="row toolbar">
              {result && answer && <Stepper solved={result} />}
              {forms.length > 1 && (
                <div class="switch push" role="group" aria-label="Form of the answers">
                  {forms.map(({ id, title, icon: Icon }) => (
                    <button key={id} title={title} aria-pressed={id === form} onClick={() => (wishedForm.value = id)}>
                      <Icon /> <span>{title}</span>
                    </button>
                  ))}
                </div>
              )}
            </div>
            {form !== "list" && answer && (
              <div class="row badges" aria-busy={isStale}>
                <Badges answer={answer} />
              </div>
            )}
            {form === "grid" && (isPuzzle ? <PuzzleBoard puzzle={puzzle} /> : grid && <AnswerBoard grid={grid} />)}
            {form === "grid" && answer && <BesideGrid answer={answer} grids={result.grids} />}
            {form !== "grid" && answer && (
              <div aria-busy={isStale}>
                {form === "tables" ? <Tables answer={answer} /> : <AnswerList answers={result.answers} />}
              </div>
            )}
            {result && answer && <More solved={result} />}
            <SeeWhy />
          </div>
        )}
        <Aside />
      </div>
    </div>
  );
}

/** The findings below the editor have most warnings already. The errors are repeated, since they end the run. */
function isNews({ severity, id, range }: Message): boolean {
  if (severity === "error") return true;
  if (checked.running.value) return false;
  const findings = checked.fresh.value?.messages ?? [];
  return !findings.some((finding) => (range ? isSameLine(finding.range, range) : finding.id === id));
}

const isSameLine = (a: Range | undefined, b: Range) => a?.file === b.file && a.line === b.line;

function verdictOf(result: Solved | undefined): [Tone, string] {
  const headline = result && headlineOf(result, solvedOptions.value);
  return headline ?? ["info", solving.running.value ? "Solving…" : "No result"];
}

const stepper = createRef<HTMLDivElement>();

function Stepper({ solved: { answers, exhausted, more } }: { solved: Solved }) {
  const index = answerIndex.value;
  if (areConsequences.value) return null;
  return (
    <div
      ref={stepper}
      tabIndex={-1}
      class="stepper"
      aria-busy={isStale}
      role="group"
      aria-label="Step through the answers"
    >
      <IconButton
        icon={ChevronLeft}
        label="Previous answer"
        disabled={index === 0}
        onClick={() => showAnswer(index - 1)}
      />
      <span role="status">
        Answer {index + 1} of {answers.length.toLocaleString("en")}
        {more && !exhausted ? "+" : ""}
      </span>
      <IconButton
        icon={ChevronRight}
        label="Next answer"
        disabled={index + 1 >= answers.length && !more}
        onClick={() => showAnswer(index + 1)}
      />
    </div>
  );
}

function More({ solved: { answers, exhausted, more } }: { solved: Solved }) {
  const best = bestAnswer.value;
  // While a search runs, the buttons stay, so that nothing jumps.
  const canExtend = more || (solving.running.value && !exhausted && !answers[0]?.provisional);
  // The focus goes to where the answer begins, since these buttons stand below it and may go.
  function show(index: number) {
    showAnswer(index);
    stepper.current?.focus();
  }
  function find(count: number) {
    show(answers.length);
    findAnswers(count);
  }
  return (
    <div class="row more">
      {canExtend && answers.length >= ALL && (
        <p class="muted">The list ends here. The command line finds any number of answers.</p>
      )}
      {canExtend && answers.length < ALL && (
        <>
          <button onClick={() => find(answers.length + BATCH)}>Find {BATCH} more</button>
          <button onClick={() => find(ALL)}>Find all</button>
        </>
      )}
      {best && <button onClick={() => show(answers.indexOf(best))}>Show the best</button>}
    </div>
  );
}

function AnswerBoard({ grid }: { grid: Grid }) {
  const whyNoClues = puzzling.result.value?.messages.filter(({ severity }) => severity === "note") ?? [];
  return (
    <>
      <div class="pinned" aria-busy={isStale}>
        <Board
          frame={grid}
          label={grid.predicate}
          squareAt={squaresOf(grid)}
          chosen={chosenCell.value}
          onChoose={chooseCell}
        />
      </div>
      {grid.predicate.endsWith("/3") && <Messages messages={whyNoClues} />}
    </>
  );
}

/** The choice of the predicate to draw, and the atoms that the grid leaves out. */
function BesideGrid({ answer: { atoms, grid }, grids }: { answer: Answer; grids: string[] }) {
  const onGrid = new Set(grid?.cells.flatMap((cell) => cell.atoms));
  const others = atoms.filter((atom) => !onGrid.has(atom));
  return (
    <>
      {grid && grids.length > 1 && (
        <Select
          label="Draw"
          value={grid.predicate}
          options={grids.map((name) => [name, name])}
          onChange={(name) => (drawn.value = name)}
        />
      )}
      {others.length > 0 && (
        <div aria-busy={isStale}>
          <Atoms atoms={others} label="Other atoms" />
        </div>
      )}
    </>
  );
}
