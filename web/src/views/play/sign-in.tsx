/** Asks who is playing, so that nobody goes on with another's work. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { countOf } from "../../model/words";
import type { Lesson } from "../../play/play";
import type { Pupils } from "../../play/pupils";
import { scoreOf } from "../../play/record";
import { Button, Card, Field } from "../controls";

export function SignIn({ lesson, pupils }: { lesson: Lesson; pupils: Pupils }): VNode {
  const typed = useSignal("");
  const name = typed.value.trim();
  const start = (): unknown => name && pupils.signIn(name);
  const records = pupils.records.value;
  return (
    <Card id="sign-in" title="Who is playing?">
      <h2>{countOf(lesson.tasks.length, "puzzle")}. Who is playing?</h2>
      <Field
        label="Your name"
        value={typed.value}
        onType={(text) => (typed.value = text)}
        onEnter={start}
      />
      <div class="row">
        <Button class="primary" isOff={!name} onClick={start}>
          Start
        </Button>
      </div>
      {records.length > 0 && <p class="hint">Or go on as:</p>}
      <ol class="rows">
        {records.map((record) => (
          <li key={record.id}>
            <Button onClick={() => pupils.choose(record.id)}>
              <span class="grow">{record.pupil || "No name"}</span>
              <span class="hint">{scoreOf(record, lesson.tasks.length)}</span>
            </Button>
          </li>
        ))}
      </ol>
    </Card>
  );
}
