import { cp, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { installDebianPackages } from '../../scripts/install-debian.js';
import { packagePath } from '../../src/server/platform/package-root';
import { freePort, runIn, scratchFolder, startIn } from './processes';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'php-cli',
  'php-mysql',
  'mariadb-server-core',
];

export const PASSWORD = 'wellness-demo';

/** It listens on a socket in the folder, and on no port. */
async function startMariaDb(folder: string) {
  const socket = join(folder, 'mariadb.sock');
  const options = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
  await runIn(folder, ['mariadb-install-db', ...options, '--auth-root-authentication-method=normal']);
  const server = ['/usr/sbin/mariadbd', ...options, `--socket=${socket}`, '--skip-networking'];
  await startIn(folder, server, /ready for connections/);
  return socket;
}

const configOf = (url: string, socket: string) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`;

/** A copy of Debian's WordPress with the plug-in active, an admin and an author, until the test ends. */
export async function startWordPress() {
  installDebianPackages(PACKAGES);
  const folder = await scratchFolder();
  const [site, address] = [join(folder, 'site'), `127.0.0.1:${await freePort()}`];
  const url = `http://${address}`;
  await runIn(folder, ['cp', '--recursive', '--dereference', '/usr/share/wordpress', site]);
  await cp(packagePath('examples/wordpress'), join(site, 'wp-content/plugins'), { recursive: true });
  await writeFile(join(site, 'wp-config.php'), configOf(url, await startMariaDb(folder)));

  /** Runs PHP inside WordPress, with `$given` set. */
  const php = (code: string, given = {}, before = '') =>
    runIn(
      site,
      [
        'php',
        '-r',
        `${before} require 'wp-load.php'; $given = json_decode($argv[1], true); ${code}`,
        JSON.stringify(given),
      ],
      {
        HTTP_HOST: address,
      },
    );

  await php(
    `require 'wp-admin/includes/upgrade.php';
    wp_install('Juniper Wellness', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
    wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
    update_option('show_avatars', 0);
    wp_delete_post(2, true);
    activate_plugin('wellness/wellness.php');`,
    {},
    // Installing would otherwise send a mail.
    "define('WP_INSTALLING', true); function wp_new_blog_notification() {}",
  );
  await startIn(site, ['php', '-S', address], /started/, { PHP_CLI_SERVER_WORKERS: '4' });

  /** Publishes a page as that user would, and gives its address. */
  const publish = (user: string, title: string, content: string) =>
    php(
      `wp_set_current_user(get_user_by('login', $given['user'])->ID);
      echo get_permalink(wp_insert_post(wp_slash($given['post'])));`,
      { user, post: { post_type: 'page', post_status: 'publish', post_title: title, post_content: content } },
    );

  return { url, publish };
}
