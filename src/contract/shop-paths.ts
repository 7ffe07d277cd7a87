import { paths } from './paths';

/** The shop's inner routes. They are apart from `paths`, which is in the first download. */
export const shopPaths = {
  package: (id: string) => `${paths.shop}/package/${id}`,
  plan: (id: string) => `${paths.shop}/membership/${id}`,
  gift: `${paths.shop}/gift-card`,
  payForGift: `${paths.shop}/gift-card/pay`,
  purchase: (id: string) => `${paths.shop}/purchase/${id}`,
};
