# yaml-language-server: $schema=../docs/job.schema.json
# The originals of a gallery. The job has a name, so a later run does not download what it has.
name: gallery
kind: images
seeds: [https://photos.example.com/gallery]
limit: 200
minPx: 400
exclude: [/sponsored/]
filename: "{host}/{name}-{width}x{height}.{ext}"
out: gallery
pace:
  dailyCap: 2000
