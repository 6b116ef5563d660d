import { counted } from '../../common/words.ts';
import type { PromptView } from '../../table/prompts/prompt.ts';
import { useCampaign } from '../campaign/context.ts';
import { PromptAnswers } from '../story/prompt.tsx';
import { Button, Disclosure, Section } from '../ui/index.ts';

/** To-dos hold nobody up, so they pile up. The older ones must not push the fight off the screen. */
const MOST_UNFOLDED = 2;

export function Todos() {
  const todos = useCampaign()
    .view.prompts.filter(({ kind }) => kind === 'todo')
    .reverse();
  const older = todos.slice(MOST_UNFOLDED);
  if (todos.length === 0) return null;
  return (
    <Section title="To do">
      <TodoList todos={todos.slice(0, MOST_UNFOLDED)} />
      {older.length > 0 && (
        <Disclosure summary={counted(older.length, 'older to-do')}>
          <TodoList todos={older} />
        </Disclosure>
      )}
    </Section>
  );
}

function TodoList({ todos }: { todos: readonly PromptView[] }) {
  const { go } = useCampaign();
  return (
    <ul className="ledger">
      {todos.map((todo) => (
        <li key={todo.id} className="todo row tight">
          <Button
            kind="line"
            title="Show in the story"
            onClick={() => go({ pane: 'story', scene: todo.scene, entry: todo.entry })}
          >
            <span className="typed small">{todo.text}</span>
          </Button>
          <PromptAnswers prompt={todo} />
        </li>
      ))}
    </ul>
  );
}
