import { computed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Compared, CompareRequest, Witness } from "../engine/protocol.ts";
import { linesOf } from "../explain/lines.ts";
import { Outline } from "../explain/Outline.tsx";
import { Board, isDrawable, squaresOf } from "../grid/Board.tsx";
import { isTyping, useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { reveal, useSpotlight } from "../shell/spotlight.ts";
import { Callout, Checkbox, Select, Verdict } from "../ui/controls.tsx";
import { Places } from "../ui/Messages.tsx";
import { workspace } from "../work/program.ts";
import { files, flag, setting, setView } from "../work/store.ts";
import { headlineOf } from "./headline.ts";
import "./compare.css";

const first = setting("first");
const second = setting("second");
const strong = flag("strong");
const strict = flag("strict");
const ignoreCosts = flag("ignoreCosts");

/** The two encodings. Until they are chosen, they are the first file and the first that is not ticked. */
const pair = computed(() => {
  const named = (name: string | undefined) => files.value.find((file) => file.name === name);
  const a = named(first.value) ?? files.value[0];
  const b = [named(second.value), files.value.find((file) => file.off && file !== a)].find(
    (file) => file && file !== a,
  );
  return { first: a?.name ?? "", second: b?.name ?? "" };
});

export function ComparePanel() {
  const { first: a, second: b } = pair.value;
  // Once shown, the pair stays, whatever is ticked later.
  useEffect(() => {
    if (b) setView({ first: a, second: b });
  }, [a, b]);
  const isStrong = strong.value;
  const request = {
    program: workspace.value,
    first: a,
    second: b,
    strong: isStrong,
    strict: !isStrong && strict.value,
    ignoreCosts: !isStrong && ignoreCosts.value,
  };
  const comparing = useAnalysis("compare", b ? request : undefined);
  const names = files.value.map(({ name }) => [name, name] as const);
  const instance = workspace.value.roots.filter((name) => name !== a && name !== b);
  return (
    <div class="stack">
      <div class="row wide">
        <Select
          label="Compare"
          value={a}
          options={names}
          onChange={(name) => setView({ first: name, second: name === b ? a : b })}
        />
        <Select
          label="with"
          value={b}
          options={[...(b ? [] : [["", "choose a file"] as const]), ...names.filter(([name]) => name !== a)]}
          onChange={(name) => (second.value = name)}
        />
        {b && (
          <span class="muted small">{instance.length > 0 ? `on ${instance.join(", ")}` : "without an instance"}</span>
        )}
      </div>
      <div class="row wide">
        <Checkbox checked={isStrong} onChange={(on) => (strong.value = on)}>
          Strong equivalence
        </Checkbox>
        {!isStrong && (
          <>
            <Checkbox checked={strict.value} onChange={(on) => (strict.value = on)}>
              Strict: all that the first shows
            </Checkbox>
            <Checkbox checked={ignoreCosts.value} onChange={(on) => (ignoreCosts.value = on)}>
              Ignore the optimal cost
            </Checkbox>
          </>
        )}
      </div>
      {b ? (
        <Outcome of={comparing}>
          {(compared, asked) => (
            <>
              <Headline compared={compared} asked={asked} />
              <div class="compared">
                {compared.witnesses.length > 0 && (
                  <Witnesses witnesses={compared.witnesses} isFresh={!comparing.running.value} />
                )}
                <div class="card grounds">
                  <Outline lines={linesOf(compared)} />
                </div>
              </div>
            </>
          )}
        </Outcome>
      ) : (
        <Callout tone="info">
          Choose a second encoding, or add one as a file. The other ticked files are the instance that both are given.
        </Callout>
      )}
    </div>
  );
}

function Headline({ compared, asked }: { compared: Compared; asked: CompareRequest }) {
  const [tone, words] = headlineOf(compared, asked);
  return <Verdict tone={tone}>{words}</Verdict>;
}

/** One witness at a time, with its reason marked in the editor and on the grid. */
function Witnesses({ witnesses, isFresh }: { witnesses: Witness[]; isFresh: boolean }) {
  const chosen = useSignal("");
  const witness = witnesses.find(({ from }) => from === chosen.value) ?? witnesses[0];
  useSpotlight(witness && isFresh ? { tone: "conflict", ranges: witness.ranges, cells: witness.marked } : undefined);
  // The editor must not scroll away from one who types.
  useEffect(() => {
    if (witness?.ranges[0] && !isTyping()) reveal(witness.ranges[0]);
  }, [witness]);
  if (!witness) return null;
  const { from, to, grid, atoms, ranges } = witness;
  return (
    <div class="stack witness">
      {witnesses.length > 1 && (
        <Select
          label="Witness of"
          value={from}
          options={witnesses.map((other) => [other.from, other.from])}
          onChange={(name) => (chosen.value = name)}
        />
      )}
      <h3>
        An answer of {from} that {to} rejects
      </h3>
      {grid && isDrawable(grid) ? (
        <Board frame={grid} label="Witness" squareAt={squaresOf(grid)} />
      ) : (
        <p class="card code">{`{${atoms.join(", ")}}`}</p>
      )}
      {ranges.length > 0 && (
        <p class="row small">
          <span class="muted">Rejected by</span>
          <Places ranges={ranges} />
        </p>
      )}
    </div>
  );
}
