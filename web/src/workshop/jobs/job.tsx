// Long work, with its progress and a way to stop it. It goes on while other panes are shown.

import { signal } from "@preact/signals";
import { Button, Notice } from "../../shared/controls";
import { Explanation } from "../Explanation";
import { asFailure, type Failure, type Reply, type Request } from "../host";
import type { Progress } from "../messages";
import type { Workshop } from "../workshop";

export class Job<R extends Request> {
  readonly running = signal<{ progress: Progress; work: AbortController } | null>(null);
  /** The last that was finished, and the revision of the files that it came from. */
  readonly result = signal<{ reply: Reply<R>; revision: number } | null>(null);
  readonly failure = signal<Failure | null>(null);

  constructor(private readonly workshop: Workshop) {}

  get isOld(): boolean {
    return (this.result.value?.revision ?? this.workshop.revision.value) !== this.workshop.revision.value;
  }

  async run(request: R): Promise<void> {
    if (this.running.value) return;
    const work = new AbortController();
    const onProgress = (progress: Progress) => {
      this.running.value = { progress, work };
    };
    onProgress({ done: 0, total: 0, text: "Getting ready" });
    this.failure.value = null;
    addEventListener("beforeunload", askFirst);
    try {
      await this.workshop.files.save();
      const revision = this.workshop.revision.value;
      this.result.value = { reply: await this.workshop.ask(request, { onProgress, stop: work.signal }), revision };
    } catch (error) {
      this.failure.value = asFailure(error);
    }
    removeEventListener("beforeunload", askFirst);
    this.running.value = null;
  }

  stop(): void {
    const running = this.running.value;
    running?.work.abort();
    this.running.value = running && { ...running };
  }
}

/** Leaving the page would end the job. */
const askFirst = (event: Event) => event.preventDefault();

export const jobOf = <R extends Request>(workshop: Workshop, name: string) =>
  workshop.kept(`job ${name} ${workshop.project.value?.path}`, () => new Job<R>(workshop));

interface Props<R extends Request> {
  job: Job<R>;
  verb: string;
  request: R;
  whyNot?: string | false | undefined;
  onStart?: () => void;
}

/** The button that starts a job. While the job runs, its progress stands there instead. */
export function JobControls<R extends Request>({ job, verb, request, whyNot, onStart }: Props<R>) {
  const start = () => {
    onStart?.();
    void job.run(request);
  };
  const [running, failure] = [job.running.value, job.failure.value];
  if (running) {
    const { done, total, text } = running.progress;
    const isStopping = running.work.signal.aborted;
    const count = total ? `: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…";
    return (
      <div class="row job-progress">
        {total ? <progress aria-label={text} value={done} max={total} /> : <progress key="unknown" aria-label={text} />}
        <span class="spacer">{isStopping ? "Stopping…" : text + count}</span>
        <Button whyNot={isStopping && "It is stopping."} onClick={() => job.stop()}>
          Stop
        </Button>
      </div>
    );
  }
  return (
    <>
      <div class="row">
        <Button kind="primary" whyNot={whyNot} onClick={start}>
          {verb}
        </Button>
      </div>
      {failure && (
        <Notice tone={failure.code === "stopped" ? "info" : "bad"}>
          <Explanation text={failure.message} />
        </Notice>
      )}
    </>
  );
}
