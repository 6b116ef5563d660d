import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { followTheme } from './look/theme.ts';

// A refusal will not change its mind, and a table on the home network works while the device thinks itself offline.
const queries = new QueryClient({ defaultOptions: { queries: { retry: false, networkMode: 'always' } } });
const root = document.getElementById('app');

followTheme();
if (root) {
  createRoot(root).render(
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>,
  );
}
