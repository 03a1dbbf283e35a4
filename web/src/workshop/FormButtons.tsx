// The last row of a form in a dialog.

import { Button } from "../shared/controls";

export function FormButtons(props: { verb: string; whyNot: string | false | undefined; onCancel: () => void }) {
  return (
    <div class="row">
      <span class="spacer" />
      <Button onClick={props.onCancel}>Cancel</Button>
      <Button kind="primary" type="submit" whyNot={props.whyNot}>
        {props.verb}
      </Button>
    </div>
  );
}
