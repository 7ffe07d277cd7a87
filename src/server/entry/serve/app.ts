import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { paths } from '../../../contract/paths';
import { openWidget } from '../../../contract/widget';
import { hostedSignInPages } from '../../clinic/sign-in/hosted/pages';
import { shortLinks } from '../../office/messages/short-links';
import { calendarFeeds } from '../../office/schedule/feed';
import { ancestorsOf, isOrigin } from '../../platform/api/page-policy';
import { allowsOrigin, findStorefront } from '../../platform/catalog/widget-codes';
import type { Context } from '../../platform/context/context';
import { api } from '../http/api';
import { assets } from '../http/assets';
import { embed } from '../http/embed';
import { healthCheck } from '../http/health';
import { builderPage } from '../pages/builder';
import { cardFramePage } from '../pages/card-frame';
import { checkoutTrip } from '../pages/checkout-trip';
import { deskPage } from '../pages/desk';
import { isolatedPages } from '../pages/isolated';
import { loaderWithMarkup } from '../pages/loader-with-markup';
import { previewPage } from '../pages/preview';
import { rootPath } from '../pages/root';
import { standalonePages } from '../pages/standalone';

export function createApp(context: Context, embedFolder: string): Hono {
  const app = new Hono();

  app.use(async (c, next) => {
    await next();
    c.header('X-Content-Type-Options', 'nosniff');
  });

  const checkHealth = healthCheck(context);
  app.get('/healthz', async (c) => {
    const trouble = await checkHealth();
    return c.text(trouble ?? 'ok', trouble ? 503 : 200);
  });
  // The catalog shares the line with the first download. It holds no secret that its size could betray.
  app.use(`/api/v1/${openWidget.name}/*`, compress());
  app.route('/api', api(context));
  app.route('/', loaderWithMarkup(context, embedFolder));
  app.route('/embed', embed(embedFolder));
  app.route('/', assets(context));

  app.get('/card-frame/:code', async (c) => {
    const business = findStorefront(await context.catalogs.current(), c.req.param('code'))?.business;
    const gateway = business && context.gatewayOf(business);
    if (!business || !gateway) return c.text('This business takes no cards.', 404);
    const origin = c.req.query('origin') ?? '';
    if (!isOrigin(origin) || !allowsOrigin(business, origin, context.publicUrl)) {
      return c.text('This site is not among the allowed origins of the business.', 403);
    }
    const around = c.req.query('nested') === undefined ? undefined : ancestorsOf([business]);
    const { html, headers } = cardFramePage({ frame: gateway.frame, origin, around });
    return c.html(html, 200, headers);
  });

  app.route('/', checkoutTrip(context));
  app.route('/oidc', hostedSignInPages(context));
  app.route('/calendar', calendarFeeds(context));
  app.route('/', shortLinks(context));
  app.route('/frame', isolatedPages(context));
  app.route('/', deskPage(context));
  app.route('/', builderPage(context));
  app.route('/', previewPage());
  app.route('/', standalonePages(context, embedFolder));

  // The root is answered last, so that the demo can have its own.
  app.notFound(async (c) =>
    c.redirect(c.req.path === '/' ? rootPath(await context.catalogs.current()) : paths.brokenLink),
  );
  app.onError((err, c) => {
    context.log.error({ err }, 'A page failed');
    return c.text('Something went wrong. Please try again.', 500);
  });
  return app;
}
