<?php
// Installs the WordPress in ./www and publishes the posts on standard input.
$site = json_decode(stream_get_contents(STDIN));
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}  // sends no mail
require 'www/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';

wp_install('Field notes', 'owner', 'owner@example.com', true);
wp_delete_post(1, true);
update_option('permalink_structure', $site->permalinks);
delete_option('rewrite_rules');
foreach ($site->posts as $n => $post) {
    $id = wp_insert_post([
        'post_title' => $post->title, 'post_content' => $post->text, 'post_date' => "$post->date 12:00:00",
        'post_status' => 'publish', 'post_author' => 1, 'post_category' => [wp_create_category($post->section)],
        'tags_input' => $n % 2 ? ['boats', 'evening'] : [],
    ]);
    if ($n % 3 == 0) {
        wp_insert_comment(['comment_post_ID' => $id, 'comment_author' => 'Reader', 'comment_content' => "Thanks for number $n."]);
    }
    if ($n == 4) {
        stick_post($id);
    }
}
