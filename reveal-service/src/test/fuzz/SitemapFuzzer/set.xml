<?xml version='1.0'?><!-- a --><urlset><url><loc>/a?b&amp;c&#38;</loc><i:loc><![CDATA[/i]]></i:loc></url><sitemap><loc>s</loc></sitemap><entry><link rel='alternate' href="/e"/></entry></urlset>
