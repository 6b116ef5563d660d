import { type ReactNode, useId } from 'react';
import { FieldNotes } from '../../ui/field.tsx';
import { useFieldRefusal } from '../../ui/form.tsx';
import type { ShapeFieldProps } from './plain-fields.tsx';

type GroupProps = Pick<ShapeFieldProps, 'shape' | 'label' | 'name'> & { children: ReactNode };

/** Several controls that fill one field, under its label. */
export function Group({ shape, label, name, children }: GroupProps) {
  const id = useId();
  const refused = useFieldRefusal(name);
  return (
    <fieldset className="field" aria-describedby={id}>
      <legend className="field-label">{label}</legend>
      {children}
      <FieldNotes id={id} hint={shape.description} refused={refused} />
    </fieldset>
  );
}
