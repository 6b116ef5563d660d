import { lazy, Suspense } from 'react';

interface QrCodeProps {
  text: string;
  /** What it leads to: "QR code of the invite". */
  label: string;
}

const Drawing = lazy(async () => {
  const { encode } = await import('uqr');
  function Squares({ text, label }: QrCodeProps) {
    const { data, size } = encode(text, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return (
      <svg
        className="qr-code"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={label}
        shapeRendering="crispEdges"
      >
        <path d={squares.join('')} />
      </svg>
    );
  }
  return { default: Squares };
});

export function QrCode(props: QrCodeProps) {
  return (
    <Suspense>
      <Drawing {...props} />
    </Suspense>
  );
}
