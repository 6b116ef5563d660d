const POINTS = [45, 135, 225, 315, 0, 90, 180, 270];

/** A compass rose with a d20 at its heart. */
export function Compass() {
  return (
    <svg className="compass" viewBox="-60 -60 120 120" aria-hidden="true">
      <circle r="43" />
      <circle r="40" pathLength="64" strokeDasharray="0.15 0.85" strokeWidth="5" />
      <circle r="37" />
      {POINTS.map((angle) => (
        <g
          key={angle}
          className={angle === 0 ? 'north' : undefined}
          transform={`rotate(${angle}) scale(${angle % 90 ? 0.78 : 1})`}
        >
          <path className="lit" d="M0 0l-10-14L0-58z" />
          <path className="shaded" d="M0 0l10-14L0-58z" />
        </g>
      ))}
      <path className="lit" d="M0-20l17.3 10v20L0 20l-17.3-10v-20z" />
      <path d="M0-11.5L10 6h-20zM0-20v8.5M-17.3-10L0-11.5l17.3 1.5L10 6l7.3 4M-17.3-10L-10 6l-7.3 4M-10 6L0 20 10 6" />
    </svg>
  );
}
