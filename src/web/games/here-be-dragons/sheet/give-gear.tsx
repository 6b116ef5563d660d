import { useState } from 'react';
import type { Gear } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { Select } from '../../../ui/index.ts';
import { optionOf, type SheetDialogProps, useGame } from '../campaign.ts';

export default function GiveGear({ character, item, onClose }: SheetDialogProps & { item: Gear }) {
  const others = useGame().cast.filter(({ id }) => id !== character.id);
  const [to, setTo] = useState<string>();
  return (
    <ActionDialog
      title={`Give ${item.name}`}
      action="gear.give"
      input={{ character: character.id, item: item.name, to }}
      submit="Give"
      whyNot={!to && 'Choose who gets it.'}
      onClose={onClose}
    >
      <Select label="To" name="to" options={others.map(optionOf)} value={to} onChange={setTo} />
    </ActionDialog>
  );
}
