import { Dice5, FolderOpen, Save, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { checkOrder, MOST_SEEDS_IN_A_RUN, type SearchOrder } from '../../core/minecraft/search/order.ts';
import { QUERY_PRESETS } from '../../core/minecraft/search/presets.ts';
import { LAST_SEED } from '../../core/minecraft/search/search.ts';
import { attempt } from '../attempt.ts';
import { FormDialog } from '../controls/form-dialog.tsx';
import { IconButton } from '../controls/icon-button.tsx';
import { MenuButton } from '../controls/menu-button.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { optionsOf } from '../controls/options.ts';
import { shell } from '../engine.ts';
import { GameFields } from '../layers/game-fields.tsx';
import { startSearch } from './actions.ts';
import { ConditionEditor } from './condition-editor.tsx';
import { changeDraft, useSearches } from './state.ts';

const PRESET_OPTIONS = optionsOf(Object.keys(QUERY_PRESETS), String);

function startAnywhere(): void {
  changeDraft({ from: String(crypto.getRandomValues(new BigInt64Array(1))[0]), to: String(LAST_SEED) });
}

function RangeFields({ from, to, pauseAfter }: SearchOrder): ReactElement {
  return (
    <div className="fields">
      <TextField className="row range-end" value={from} onChange={(text) => changeDraft({ from: text })}>
        <Label>From seed</Label>
        <IconButton icon={Dice5} label="Start from a random seed" onPress={startAnywhere} />
        <Input />
      </TextField>
      <TextField className="row range-end" value={to} onChange={(text) => changeDraft({ to: text })}>
        <Label>To seed</Label>
        <Input />
      </TextField>
      <NumberInput
        label="Pause after finding"
        value={pauseAfter}
        least={1}
        most={MOST_SEEDS_IN_A_RUN}
        onChange={(count) => changeDraft({ pauseAfter: count })}
      />
    </div>
  );
}

function QueryTools({ query }: Pick<SearchOrder, 'query'>): ReactElement {
  return (
    <div className="row">
      <p className="grow muted">Distances count from 0, 0, each way along x and z.</p>
      <MenuButton
        label="Presets"
        icon={Sparkles}
        options={PRESET_OPTIONS}
        onChoose={(title) => changeDraft({ query: QUERY_PRESETS[title] })}
      />
      <IconButton
        icon={FolderOpen}
        label="Open a query"
        onPress={() => shell.ask({ type: 'open-small', kind: 'query' })}
      />
      <IconButton
        icon={Save}
        label="Save the query"
        onPress={() => shell.ask({ type: 'save-small', kind: 'query', query })}
      />
    </div>
  );
}

export function SearchForm(): ReactElement {
  const draft = useSearches((state) => state.draft);
  const { rules, query } = draft;
  const { fault } = attempt(() => checkOrder(draft));
  return (
    <FormDialog
      title="Find Minecraft seeds"
      action="Search"
      isDisabled={fault !== undefined}
      onSubmit={() => void startSearch(draft)}
    >
      <div className="search-form">
        <QueryTools query={query} />
        <div className="conditions">
          <ConditionEditor
            query={query}
            version={rules.version}
            depth={0}
            onChange={(changed) => changeDraft({ query: changed })}
          />
        </div>
        <div className="halves">
          <div className="fields">
            <GameFields game={rules} onChange={(changes) => changeDraft({ rules: { ...rules, ...changes } })} />
          </div>
          <RangeFields {...draft} />
        </div>
        {fault && (
          <p className="caution" role="alert">
            {fault}
          </p>
        )}
      </div>
    </FormDialog>
  );
}
