import { paths } from '../../contract/paths';

/** The sign-in route that leads on to `then`. */
export const loginThen = (then: string) => `${paths.login}?then=${encodeURIComponent(then)}`;
