import { Dialog } from '../ui/index.ts';

const SHORTHAND = [
  ['**bold** *italic*', 'Markdown, with lists, quotes and links'],
  ['[[2d6+1]]', 'A roll inside the post'],
  ['/r 2d6+1', 'A roll on its own card'],
  ['/gmr d20', 'A roll that only you and the GM see'],
  ['/w Name words', 'A whisper to a seat, a character or the GM'],
  ['/me bows', 'An action, after the speaker’s name'],
  ['/ooc words', 'Out of character'],
  ['[b] [i] [quote] [spoiler] [ooc] [dice]', 'Markup pasted from a forum'],
  ['Ctrl+Enter', 'Posts. With a mouse at live pace, Enter does too, and Shift+Enter starts a new line'],
];

export default function WritingHelp({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="What can I type?" onClose={onClose}>
      <p>Plain words are all that you need. These are for those who like shorthand.</p>
      <table>
        <tbody>
          {SHORTHAND.map(([typed, meaning]) => (
            <tr key={typed}>
              <th scope="row">
                <code>{typed}</code>
              </th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
