import { type ReactNode, useState } from 'react';
import { useTask } from '../api/use-task.ts';
import { useCampaign } from '../campaign/context.ts';
import { usePostDraft } from '../campaign/post-draft.ts';
import type { Inputs } from '../games/game-page.ts';
import type { FormProps } from '../ui/form.tsx';
import { Button, type ButtonProps, Choice, Dialog, Form, Toggle, type WhyNot } from '../ui/index.ts';
import { READ_ONLY, useActions, useRealDice } from './context.ts';

interface ActionProps {
  /** The action's type. */
  action: string;
  /** Its inputs. Those that are `undefined` are left out. */
  input?: object;
  /** A sentence turns the control off for all. A rule's `Refusal` leaves it on for the GM, who may override. */
  whyNot?: WhyNot;
  onDone?(result: Inputs): void;
}

function useWhyNot(whyNot: WhyNot): WhyNot {
  const { view, readOnly } = useCampaign();
  if (readOnly) return READ_ONLY;
  return view.me.gm && typeof whyNot === 'object' ? undefined : whyNot;
}

/** Sends an action with one tap. */
export function ActionButton({ action, input, whyNot, onDone, ...button }: ActionProps & Omit<ButtonProps, 'onClick'>) {
  const { act } = useActions();
  const { busy, run } = useTask();
  async function tap() {
    const result = await run(() => act(action, input));
    if (result) onDone?.(result);
  }
  return <Button {...button} whyNot={useWhyNot(whyNot)} busy={busy} onClick={tap} />;
}

interface ActionFormProps extends ActionProps, Pick<FormProps, 'submit' | 'danger' | 'aside' | 'children'> {
  /** A move such as a check or an attack. It offers to take the post being written along, and unless `post` real dice. */
  rolls?: boolean | 'post';
}

/** A form that sends an action. A refusal appears beside the field whose `name` it gives, and what was typed stays. */
export function ActionForm({ action, input, whyNot, onDone, rolls, children, ...form }: ActionFormProps) {
  const { view } = useCampaign();
  const { send } = useActions();
  const { busy, refusal, run } = useTask();
  const realDice = useRealDice();
  const draft = usePostDraft();
  const [withPost, setWithPost] = useState(view.settings.pace === 'post');
  const hasPost = rolls && draft.text.trim() !== '';

  async function submit() {
    const post = hasPost && withPost ? draft.input : undefined;
    const result = await run(() => send(action, { ...input, post }));
    if (!result) return;
    if (post) draft.sent();
    onDone?.(result);
  }

  return (
    <Form {...form} busy={busy} refusal={refusal} whyNot={useWhyNot(whyNot)} onSubmit={submit}>
      {/* It comes first, so that no draft is sent by a tick that was out of sight. */}
      {hasPost && (
        <Toggle
          label="Send my post with it"
          name="post"
          hint={<q className="gist">{draft.text.slice(0, 200)}</q>}
          value={withPost}
          onChange={setWithPost}
        />
      )}
      {children}
      {rolls === true && realDice.allowed && (
        <Toggle label="I roll real dice" value={realDice.on} onChange={realDice.set} />
      )}
    </Form>
  );
}

interface ActionDialogProps extends ActionFormProps {
  title: string;
  wide?: boolean;
  onClose(): void;
}

/** An `ActionForm` in a dialog, which closes when the action has gone through. */
export function ActionDialog({ title, wide, onClose, onDone, ...form }: ActionDialogProps): ReactNode {
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <ActionForm
        {...form}
        onDone={(result) => {
          onClose();
          onDone?.(result);
        }}
      />
    </Dialog>
  );
}

export type Secret = true | 'gm' | undefined;

/** Fills a roll's `secret` input. */
export function SecretChoice({ value, onChange }: { value: Secret; onChange(value: Secret): void }) {
  const { view } = useCampaign();
  const secrets = { all: undefined, both: true, gm: 'gm' } as const;
  return (
    <Choice<keyof typeof secrets>
      label="Who sees it"
      name="secret"
      options={[
        { value: 'all', label: 'Everyone' },
        ...(view.me.gm ? [] : [{ value: 'both' as const, label: 'The GM and me' }]),
        { value: 'gm', label: 'Only the GM' },
      ]}
      value={value === true ? 'both' : (value ?? 'all')}
      onChange={(chosen) => onChange(secrets[chosen])}
    />
  );
}
