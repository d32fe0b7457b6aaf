<rss><channel><item><link>/p</link><enclosure url='/e.jpg'/><description>&lt;img src=a.jpg></description></item></channel></rss>
