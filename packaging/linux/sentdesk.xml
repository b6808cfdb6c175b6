<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sentdesk-project">
    <comment>sentdesk project</comment>
    <comment xml:lang="ja">sentdesk プロジェクト</comment>
    <icon name="sentdesk"/>
    <glob pattern="*.sentdesk"/>
  </mime-type>
</mime-info>
