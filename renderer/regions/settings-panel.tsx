import { Dice5 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { defaultOf, REROLLS, rollAgain } from '../../core/regions/recipe.ts';
import type { Parameter, Stage } from '../../core/regions/stage.ts';
import { STAGES } from '../../core/regions/stages.ts';
import type { Settings, SettingValue } from '../../core/regions/world.ts';
import { MOST_YEARS } from '../../core/regions/years.ts';
import { HISTORY_PARAMETERS } from '../../core/simulation/passes.ts';
import { capitalize } from '../../core/wording.ts';
import { Choice } from '../controls/choice.tsx';
import { Fold } from '../controls/fold.tsx';
import { NumberInput } from '../controls/number-input.tsx';
import { NumberSetting } from '../controls/number-setting.tsx';
import { optionsOf } from '../controls/options.ts';
import { SeedField } from '../controls/seed-field.tsx';
import { SourceSettings } from '../import/source-settings.tsx';
import { recipeOf, regionOf, useApp } from '../store.ts';
import { changeSeed, changeSettings, changeYears, regenerate, resetSettings } from './actions.ts';
import { TemplatePicker } from './template-picker.tsx';

type Group = Pick<Stage, 'id' | 'title' | 'parameters'>;

const GROUPS: readonly Group[] = [...STAGES, { id: 'history', title: 'History', parameters: HISTORY_PARAMETERS }];

/** The template has its own picker. */
function foldedParameters(stage: Group): [string, Parameter][] {
  return Object.entries(stage.parameters).filter(
    ([key, parameter]) =>
      key !== 'template' &&
      (parameter.type === 'choice' || (parameter.appliesTo?.(regionOf(useApp.getState())?.sourceKind) ?? true)),
  );
}

function isChanged(stage: Group, settings: Settings): boolean {
  return foldedParameters(stage).some(([key, parameter]) => settings[key] !== defaultOf(parameter, settings));
}

interface SettingProps {
  name: string;
  parameter: Parameter;
  value: SettingValue;
}

function Setting({ name, parameter, value }: SettingProps): ReactElement {
  const onChange = (changed: SettingValue): void => changeSettings({ [name]: changed });
  if (parameter.type !== 'choice')
    return <NumberSetting parameter={parameter} value={Number(value)} onChange={onChange} />;
  const options = optionsOf(parameter.choices, capitalize);
  return (
    <div className="setting" title={parameter.help}>
      <Choice label={parameter.title} options={options} value={String(value)} onChange={onChange} />
    </div>
  );
}

function YearsSetting(): ReactElement {
  const years = useApp((state) => recipeOf(state)?.years ?? 0);
  return (
    <div className="setting">
      <NumberInput
        label="Years of history"
        unit=""
        value={years}
        least={0}
        most={MOST_YEARS}
        onChange={(wanted) => changeYears(() => wanted)}
      />
    </div>
  );
}

function StageSettings({ stage, settings }: { stage: Group; settings: Settings }): ReactElement {
  return (
    <Fold title={stage.title} isChanged={isChanged(stage, settings)}>
      {foldedParameters(stage).map(([name, parameter]) => (
        <Setting key={name} name={name} parameter={parameter} value={settings[name]} />
      ))}
      {stage.id === 'history' && <YearsSetting />}
      {REROLLS.has(stage.id) && (
        <Button className="button" onPress={() => regenerate((recipe) => rollAgain(recipe, stage.id))}>
          <Dice5 size={15} aria-hidden />
          {REROLLS.get(stage.id)}
        </Button>
      )}
    </Fold>
  );
}

export function SettingsPanel(): ReactElement | null {
  const recipe = useApp(recipeOf);
  const sourceKind = useApp((state) => regionOf(state)?.sourceKind);
  if (!recipe) return null;
  return (
    <>
      <SeedField seed={recipe.seed} onChange={changeSeed} />
      {sourceKind ? <SourceSettings kind={sourceKind} /> : <TemplatePicker value={String(recipe.settings.template)} />}
      <div>
        {GROUPS.filter((stage) => foldedParameters(stage).length > 0).map((stage) => (
          <StageSettings key={stage.id} stage={stage} settings={recipe.settings} />
        ))}
      </div>
      <Button className="link" onPress={resetSettings}>
        Reset these settings
      </Button>
    </>
  );
}
