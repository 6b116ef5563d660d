import type { ReactNode } from 'react';
import { effectInBrief } from '../../../../rules/story-d20/features.ts';
import type { Effect, Feature } from '../../../../rules/story-d20/sheet.ts';

interface FeatureBlockProps {
  feature: Feature;
  /** Stands at the end of the title's line. */
  action?: ReactNode;
  /** Makes an effect's name a control. */
  control?(effect: Effect): ReactNode;
}

/** A feature as its author sets it out: a title, a description and a table of effects. */
export function FeatureBlock({ feature, action, control }: FeatureBlockProps) {
  return (
    <article className="story-feature card stack tight" aria-label={feature.name}>
      <div className="spread">
        <h4>{feature.name}</h4>
        {action}
      </div>
      {feature.description && <p className="story-description typed">{feature.description}</p>}
      {feature.effects.length > 0 && (
        <table aria-label={`Effects of ${feature.name}`}>
          <tbody>
            {feature.effects.map((effect) => (
              <tr key={effect.name}>
                <th scope="row">{control?.(effect) ?? effect.name}</th>
                <td>
                  <span className="story-kind">{effectInBrief(effect)}</span>
                  {effect.text && ` · ${effect.text}`}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </article>
  );
}
