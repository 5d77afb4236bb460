import { parsePattern } from '../../formats/parse-pattern.ts';
import type { ObjectCount } from '../../life/identify/census.ts';
import { formatCount } from '../../life/limits.ts';
import type { Dialogs } from '../../page/dialogs/dialogs.ts';
import { openDialog } from '../../page/dialogs/modal.tsx';
import { Button } from '../../page/panels/buttons.tsx';
import { thumbnail } from '../../view/sprites/thumbnail.ts';
import { Card } from '../card.tsx';

/** Lists the kinds of object that a board has made. Without `onChoice` they are not on the board to be marked. */
export function openCensus(
  dialogs: Dialogs,
  kinds: readonly ObjectCount[],
  onChoice?: (kind: ObjectCount) => void,
): void {
  const cards = kinds.map((kind) => {
    const { apgcode, name, count } = kind;
    const face = (
      <Card
        image={pictureOf(apgcode)}
        title={`${formatCount(count)} × ${name ?? 'No name'}`}
        subtitle={apgcode}
      />
    );
    if (!onChoice)
      return (
        <p key={apgcode} class="lf-kind">
          {face}
        </p>
      );
    const choose = (): void => {
      dialogs.close();
      onChoice(kind);
    };
    return (
      <Button key={apgcode} data-testid="kind" onPress={choose}>
        {face}
      </Button>
    );
  });
  const content = (
    <>
      <p class="lf-hint">{onChoice && 'Choose one to mark it on the board. '}The names are from LifeWiki.</p>
      <div class="lf-library">
        <section>
          <div>{cards}</div>
        </section>
      </div>
    </>
  );
  openDialog(dialogs, { title: onChoice ? 'What it made' : 'What it ends as', content });
}

/** An object that is too large for a code of its shape has no picture. */
function pictureOf(apgcode: string): string | undefined {
  return /^x[spq]\d+_/.test(apgcode) ? thumbnail(parsePattern(apgcode).cellSet, 40) : undefined;
}
