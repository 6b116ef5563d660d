import { useState } from 'react';
import type { Gear } from '../../../../rules/here-be-dragons/index.ts';
import { ActionDialog } from '../../../actions/index.ts';
import { ShapeFields, type Values } from '../../../table/house-rules/shape-fields.tsx';
import { type SheetDialogProps, useGame } from '../campaign.ts';

/** Changes one character's copy of an item or, without an `item`, invents one for them alone (H23). */
export default function EditGear({ character, item, onClose }: SheetDialogProps & { item?: Gear }) {
  const { shape = {}, onlyFor } = useGame().content.sections.find(({ key }) => key === 'gear') ?? {};
  const [gear, setGear] = useState<Values>({ name: '', kind: 'weapon', ...item });
  return (
    <ActionDialog
      title={item ? `${character.name}’s ${item.name}` : `Invent gear for ${character.name}`}
      action="gear.edit"
      input={{ character: character.id, item: item?.name, gear }}
      submit={item ? 'Change' : 'Add'}
      onClose={onClose}
    >
      <ShapeFields shape={shape} onlyFor={onlyFor} value={gear} onChange={setGear} />
    </ActionDialog>
  );
}
