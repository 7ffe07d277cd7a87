<?php
/**
 * Plugin Name: Wellness booking
 * Description: Puts wellness-widget on a page with the [wellness] shortcode.
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

namespace Wellness;

defined('ABSPATH') || exit;

const SETTING = 'wellness_server';
const ELEMENTS = ['booking', 'appointments', 'consultation', 'shop', 'form', 'state-picker', 'rsvp', 'services', 'next-available'];
const TEXTS = [
    'code', 'lang', 'theme', 'display', 'routing',
    'service-id', 'facility-id', 'category-id', 'promo-code', 'form', 'consultation-id',
];
const FLAGS = ['no-header', 'isolated'];

/** What each custom property may hold. None of it can end the declaration or fetch anything. */
const STYLES = [
    'accent' => '/^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|oklch)\([\w\s.,%\/]+\))$/i',
    'radius' => '/^\d+(\.\d+)?(px|r?em)?$/',
    'font' => '/^([\p{L}\d\s,-]|\'[\p{L}\p{N}\s_+-]+\'|"[\p{L}\p{N}\s_+-]+")+$/u',
];

function origin_of(string $address): string
{
    $isOrigin = preg_match('#^https?://([\w.-]+|\[[\da-f:]+\])(:\d+)?/?$#iD', $address);
    return $isOrigin ? strtolower(rtrim($address, '/')) : '';
}

/** Visitors are shown nothing. Whoever can mend the page is told what is wrong. */
function notice(string $message): string
{
    return current_user_can('edit_posts') ? '<p><strong>[wellness]</strong> ' . esc_html($message) . '</p>' : '';
}

/** Adds the server's address to Settings, General. */
function add_setting(): void
{
    register_setting('general', SETTING, ['sanitize_callback' => __NAMESPACE__ . '\sanitize_setting']);
    $field = fn () => printf(
        '<input type="url" class="regular-text" id="%1$s" name="%1$s" value="%2$s" placeholder="https://book.example.com">',
        SETTING,
        esc_attr(get_option(SETTING, ''))
    );
    add_settings_field(SETTING, 'Wellness server', $field, 'general', 'default', ['label_for' => SETTING]);
}

function sanitize_setting(?string $address): string
{
    $origin = origin_of(trim($address ?? ''));
    if ($origin === '' && $address) {
        add_settings_error(SETTING, SETTING, 'The Wellness server must be an address with no path.');
        return get_option(SETTING, '');
    }
    return $origin;
}

/**
 * The page runs a script from `api`, and WordPress does not let every author add scripts. So it must be the
 * server in the settings, or be written in a post whose author could have added the script by hand.
 */
function is_trusted(string $api): bool
{
    if ($api === get_option(SETTING)) {
        return true;
    }
    $post = get_post();
    return $post
        && user_can((int) $post->post_author, 'unfiltered_html')
        && preg_match('#api=["\']?' . preg_quote($api, '#') . '/?["\'\s\]]#i', $post->post_content);
}

function style_of(array $given, array &$mistakes): string
{
    $declarations = [];
    foreach (STYLES as $name => $pattern) {
        $value = trim($given[$name] ?? '');
        if ($value === '') {
            continue;
        }
        if (preg_match($pattern, $value)) {
            $unit = $name === 'radius' && is_numeric($value) ? 'px' : '';
            $declarations[] = "--wellness-$name: $value$unit";
        } else {
            $mistakes[] = "This $name is not understood, and was left out: $value";
        }
    }
    return implode('; ', $declarations);
}

/** A flag is on when it stands bare, or has any value but one that says no. */
function is_on(array $given, string $flag): bool
{
    $bare = array_filter($given, 'is_int', ARRAY_FILTER_USE_KEY);
    return in_array($flag, $bare, true) || !in_array(strtolower($given[$flag] ?? 'no'), ['no', 'false', '0'], true);
}

function render($attributes): string
{
    $given = (array) $attributes;
    $element = $given['element'] ?? 'booking';
    $api = origin_of($given['api'] ?? get_option(SETTING, ''));
    if (!in_array($element, ELEMENTS, true)) {
        return notice('element must be one of: ' . implode(', ', ELEMENTS) . '.');
    }
    if ($api === '') {
        return notice('api must be your server’s address, such as https://book.example.com.');
    }
    if (!is_trusted($api)) {
        return notice("To use $api, enter it as the Wellness server under Settings, General.");
    }

    $mistakes = [];
    $values = ['api' => $api, 'style' => style_of($given, $mistakes)] + array_intersect_key($given, array_flip(TEXTS));
    $values += ['routing' => 'hash'];
    $markup = '';
    foreach (array_filter($values, 'strlen') as $name => $value) {
        $markup .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    foreach (FLAGS as $flag) {
        $markup .= is_on($given, $flag) ? " $flag" : '';
    }

    // Told the code, the server sends a booking's first step with the script.
    $query = $element === 'booking' ? '?' . http_build_query(['code' => $given['code'] ?? '']) : '';
    // A null version keeps WordPress's own out of the address.
    wp_enqueue_script('wellness', "$api/embed/wellness.js$query", [], null, true);
    $notices = implode('', array_map(__NAMESPACE__ . '\notice', $mistakes));
    $class = ($given['display'] ?? '') === 'popup' ? 'wellness' : 'wellness alignwide';
    $label = esc_html($given['label'] ?? '');
    // The <div> keeps WordPress from wrapping the element in a paragraph.
    return "$notices<div class=\"$class\"><wellness-$element$markup>$label</wellness-$element></div>";
}

/** Asks the common optimizers to leave the script as it is: delayed until a touch, it would show nothing. */
function spare_script(string $tag, string $handle): string
{
    $marks = 'async data-cfasync="false" data-no-optimize="1" data-no-defer="1" data-noptimize="1" nowprocket';
    return $handle === 'wellness' ? str_replace('<script ', "<script $marks ", $tag) : $tag;
}

add_filter('script_loader_tag', __NAMESPACE__ . '\spare_script', 10, 2);
add_shortcode('wellness', __NAMESPACE__ . '\render');
add_action('admin_init', __NAMESPACE__ . '\add_setting');
