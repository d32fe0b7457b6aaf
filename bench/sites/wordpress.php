<?php
// Installs the WordPress in ./www and publishes the posts on standard input. A post's first photo is its cover.
$site = json_decode(stream_get_contents(STDIN));
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}  // sends no mail
require 'www/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install($site->title, 'owner', 'owner@example.com', true);
wp_delete_post(1, true);
update_option('posts_per_page', 5);
update_option('permalink_structure', '/%year%/%monthnum%/%postname%/');
delete_option('rewrite_rules');

function image_block($id) {
    $url = wp_get_attachment_image_url($id, 'large');
    return "<!-- wp:image {\"id\":$id,\"sizeSlug\":\"large\"} --><figure class=\"wp-block-image size-large\">"
        . "<img src=\"$url\" alt=\"\" class=\"wp-image-$id\"/></figure><!-- /wp:image -->";
}

function markup($ids, $editor) {
    if ($editor == 'classic') {
        return $ids ? '[gallery ids="' . implode(',', $ids) . '"]' : '';
    }
    $images = implode("\n", array_map('image_block', $ids));
    return count($ids) < 3 ? $images : '<!-- wp:gallery --><figure class="wp-block-gallery has-nested-images '
        . "columns-default is-cropped\">$images</figure><!-- /wp:gallery -->";
}

kses_remove_filters();
foreach ($site->posts as $post) {
    $id = wp_insert_post([
        'post_title' => $post->title, 'post_date' => "$post->date 12:00:00", 'post_status' => 'publish',
        'post_author' => 1, 'post_category' => [wp_create_category($post->section)],
    ]);
    $photos = [];
    foreach ($post->files as $file) {
        copy($file, $upload = wp_tempnam());
        $photos[] = media_handle_sideload(['name' => basename($file), 'tmp_name' => $upload], $id);
    }
    if ($photos) {
        set_post_thumbnail($id, array_shift($photos));
    }
    $text = "<p>$site->text</p>";
    wp_update_post(['ID' => $id, 'post_content' => "$text\n\n" . markup($photos, $site->editor) . "\n\n$text"]);
}
