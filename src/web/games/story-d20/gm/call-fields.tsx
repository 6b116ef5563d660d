import { percent } from '../../../../odds/percent.ts';
import { chanceToSucceed } from '../../../../rules/story-d20/chances.ts';
import type { Approach } from '../../../../rules/story-d20/sheet.ts';
import { Disclosure, TextField } from '../../../ui/index.ts';
import type { FieldsProps } from '../../game-page.ts';
import { attemptOf, ModifierField } from '../rolls/approach-fields.tsx';
import { DifficultyField } from '../rolls/difficulty-field.tsx';
import { EdgeFields } from '../rolls/edge-fields.tsx';
import { type Anyone, isKnown } from '../story.ts';

export default function CallFields({ characters, value, onChange }: FieldsProps & { characters: readonly Anyone[] }) {
  const check: Approach & { about?: string; difficulty?: number } = value;
  const { about = '', difficulty } = check;
  const fields = { value: check, onChange: (changed: Approach) => onChange({ ...changed }) };
  return (
    <>
      <TextField
        label="What is it for?"
        placeholder="to notice the ambush"
        value={about}
        onChange={(typed) => onChange({ ...value, about: typed || undefined })}
      />
      <DifficultyField value={difficulty} onChange={(chosen) => onChange({ ...value, difficulty: chosen })} />
      {difficulty !== undefined && characters.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">Chance</th>
              <th scope="col" className="number">
                Plain
              </th>
              <th scope="col" className="number">
                Proficient
              </th>
            </tr>
          </thead>
          <tbody>
            {characters.filter(isKnown).map((character) => (
              <tr key={character.id}>
                <th scope="row">{character.name}</th>
                {['', 'claimed'].map((proficiency) => (
                  <td key={proficiency} className="number">
                    {percent(chanceToSucceed(attemptOf(character, { ...check, proficiency }), difficulty), 0)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <EdgeFields {...fields} />
      <Disclosure summary="More">
        <ModifierField {...fields} />
      </Disclosure>
    </>
  );
}
