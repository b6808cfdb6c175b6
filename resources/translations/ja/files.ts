<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>sentdesk</name>
    <message>
      <source>&amp;Add file…</source>
      <translation>ファイルを追加(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Delete project…</source>
      <translation>プロジェクトを削除(&amp;D)…</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
      <source>&amp;Finish importing</source>
      <translation>インポートを再開(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開く(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Paste rows</source>
      <translation>行を貼り付け(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Save a copy of the project…</source>
      <translation>プロジェクトのコピーを保存(&amp;S)…</translation>
    </message>
    <message>
      <source>A label needs a name.</source>
      <translation>ラベルの名前を入力してください。</translation>
    </message>
    <message>
      <source>A project holds at most {limit} labels. Use one that it has.</source>
      <translation>1つのプロジェクトで使えるラベルは {limit} 種類までです。既存のラベルを使ってください。</translation>
    </message>
    <message>
      <source>A review's own number or address, by which later downloads are merged.</source>
      <translation>レビューごとの番号や URL です。後からダウンロードしたファイルとの照合に使います。</translation>
    </message>
    <message>
      <source>A sheet of {name} spans more than {limit:,} cells. Clear stray cells far from the table, or save it as CSV.</source>
      <translation>{name} のシートの範囲が {limit:,} セルを超えています。表から離れた不要なセルを消すか、CSV で保存してください。</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Add file</source>
      <translation>ファイルを追加</translation>
    </message>
    <message>
      <source>Add to the open project</source>
      <translation>開いているプロジェクトに追加</translation>
    </message>
    <message>
      <source>Adding rows</source>
      <translation>行を追加中</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>すべてのファイル</translation>
    </message>
    <message>
      <source>All rows ({count:,})</source>
      <translation>すべての行（{count:,} 行）</translation>
    </message>
    <message>
      <source>CSV files</source>
      <translation>CSV ファイル</translation>
    </message>
    <message>
      <source>CSV in UTF-8 (.csv)</source>
      <translation>CSV UTF-8（.csv）</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cells longer than Excel's {limit:,} characters go on in sheet {sheet}: {count:,}.</source>
      <translation>Excel の上限 {limit:,} 文字を超えるセルが {count:,} 個あります。続きはシート「{sheet}」にあります。</translation>
    </message>
    <message>
      <source>Cells with control characters, which Excel keeps but cannot show: {count:,}.</source>
      <translation>制御文字を含むセルが {count:,} 個あります。文字は保存されていますが、Excel では表示されません。</translation>
    </message>
    <message>
      <source>Change…</source>
      <translation>変更…</translation>
    </message>
    <message>
      <source>Choose at least one text column.</source>
      <translation>本文の列を1つ以上選んでください。</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>選択…</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Cohen's kappa is {kappa:.2f}, where 1 is full agreement and 0 is no better than chance.</source>
      <translation>コーエンのカッパ係数は {kappa:.2f} です（1 は完全な一致、0 は偶然と同程度）。</translation>
    </message>
    <message>
      <source>Colour dictionary words in the text (slower)</source>
      <translation>本文中の辞書の語に色を付ける（時間がかかります）</translation>
    </message>
    <message>
      <source>Column {column} has labels that are not {labels}: {unknown}. Say what each means with --label-map OLD=NEW.</source>
      <translation>列「{column}」に {labels} 以外のラベルがあります: {unknown}。--label-map 旧=新 でそれぞれの意味を指定してください。</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>カンマ</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日付</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Delete the project {name}, with your {count:,} labels and its models? This cannot be undone. The files that you imported stay.</source>
      <translation>プロジェクト「{name}」を、付けたラベル {count:,} 件とモデルごと削除しますか？元に戻せません。インポート元のファイルは残ります。</translation>
    </message>
    <message>
      <source>Delete the project {name}, with your {count} label and its models? This cannot be undone. The files that you imported stay.</source>
      <translation>プロジェクト「{name}」を、付けたラベル {count} 件とモデルごと削除しますか？元に戻せません。インポート元のファイルは残ります。</translation>
    </message>
    <message>
      <source>Disagreements</source>
      <translation>ラベルの不一致</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>文字コード</translation>
    </message>
    <message>
      <source>Excel holds {limit:,} rows a sheet, so the rows are on {count} sheets.</source>
      <translation>Excel の1シートに入るのは {limit:,} 行までのため、{count} シートに分けました。</translation>
    </message>
    <message>
      <source>Excel workbook (.xlsx)</source>
      <translation>Excel ブック（.xlsx）</translation>
    </message>
    <message>
      <source>Excel workbooks</source>
      <translation>Excel ブック</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>エクスポート</translation>
    </message>
    <message>
      <source>Exported {count:,} rows to {name}.</source>
      <translation>{count:,} 行を {name} にエクスポートしました。</translation>
    </message>
    <message>
      <source>Exported {count} row to {name}.</source>
      <translation>{count} 行を {name} にエクスポートしました。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>エクスポート中</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>File</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>形式</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>再開</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>見出し行</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>インポート</translation>
    </message>
    <message>
      <source>Import it again</source>
      <translation>新しくインポート</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>インポート中</translation>
    </message>
    <message>
      <source>Japanese sentiment</source>
      <translation>日本語の感情分析</translation>
    </message>
    <message>
      <source>Keep mine (1)</source>
      <translation>自分のラベルを残す (1)</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>キー</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>ラベル</translation>
    </message>
    <message>
      <source>Labels in the file</source>
      <translation>ファイル内のラベル</translation>
    </message>
    <message>
      <source>Labels taken from it: {count:,}.</source>
      <translation>ラベルを {count:,} 件取り込みました。</translation>
    </message>
    <message>
      <source>Labels that a person gave. They count as your own.</source>
      <translation>人が付けたラベルの列です。自分で付けたラベルとして扱います。</translation>
    </message>
    <message>
      <source>Line {line:,} of {name} has a cell of more than {limit:,} characters, or a quote that never closes. Shorten the cell, or close the quote.</source>
      <translation>{name} の {line:,} 行目に、{limit:,} 文字を超えるセルか、閉じていない引用符があります。セルを短くするか、引用符を閉じてください。</translation>
    </message>
    <message>
      <source>Line {line:,} of {name} is not {encoding} text. Choose another encoding, or save it again as CSV UTF-8.</source>
      <translation>{name} の {line:,} 行目を {encoding} として読めません。別の文字コードを選ぶか、「CSV UTF-8」で保存し直してください。</translation>
    </message>
    <message>
      <source>Mine</source>
      <translation>自分</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>モデル</translation>
    </message>
    <message>
      <source>My own labels</source>
      <translation>独自のラベル</translation>
    </message>
    <message>
      <source>No backup could be made. {reason}</source>
      <translation>バックアップを作成できませんでした。{reason}</translation>
    </message>
    <message>
      <source>No label</source>
      <translation>ラベルなし</translation>
    </message>
    <message>
      <source>No labels were taken: without sentdesk_source or sentdesk_predicted, yours cannot be told from the model's. Rename sentdesk_label to take them all.</source>
      <translation>ラベルは取り込みませんでした。sentdesk_source 列も sentdesk_predicted 列もないため、人のラベルとモデルのラベルを区別できません。すべて取り込むには sentdesk_label 列の名前を変えてください。</translation>
    </message>
    <message>
      <source>No projects yet</source>
      <translation>プロジェクトはまだありません</translation>
    </message>
    <message>
      <source>None</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Nothing is left to settle</source>
      <translation>未解決の不一致はありません</translation>
    </message>
    <message>
      <source>Offensive Malayalam</source>
      <translation>攻撃的コメント（マラヤーラム語）</translation>
    </message>
    <message>
      <source>Offensive Tamil</source>
      <translation>攻撃的コメント（タミル語）</translation>
    </message>
    <message>
      <source>Only sheet {sheet} was read. Other sheets with text: {others}.</source>
      <translation>シート「{sheet}」だけを読み込みました。本文のある他のシート: {others}。</translation>
    </message>
    <message>
      <source>Only those on show: {title} ({count:,})</source>
      <translation>表示中の行のみ: {title}（{count:,} 行）</translation>
    </message>
    <message>
      <source>Only {rows:,} rows of {name} were imported, and it has since been moved or changed. Use Add file to bring in the rest.</source>
      <translation>{name} は {rows:,} 行までしかインポートされておらず、その後ファイルが移動または変更されました。残りは「ファイルを追加」で取り込んでください。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近のプロジェクト(&amp;R)</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>ファイルを開いています</translation>
    </message>
    <message>
      <source>Pasted</source>
      <translation>貼り付け</translation>
    </message>
    <message>
      <source>Reading</source>
      <translation>読み込み中</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>読み込み中…</translation>
    </message>
    <message>
      <source>Reading… {count:,} rows</source>
      <translation>読み込み中… {count:,} 行</translation>
    </message>
    <message>
      <source>Repeats of the header were left out: {count:,}, the first on line {line:,}.</source>
      <translation>繰り返された見出し行 {count:,} 行を除きました（最初は {line:,} 行目）。</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>復元</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Rows that were not classified yet have no prediction: {count:,}.</source>
      <translation>未分類の {count:,} 行には予測がありません。</translation>
    </message>
    <message>
      <source>Rows with a stray quote were read as typed: {count:,}, the first on line {line:,}.</source>
      <translation>引用符の対応が取れない {count:,} 行を、書かれたとおりに読み込みました（最初は {line:,} 行目）。</translation>
    </message>
    <message>
      <source>Rows with more cells than the header had the surplus joined to their text: {count:,}, the first on line {line:,}.</source>
      <translation>見出しよりセルが多い {count:,} 行は、余ったセルを本文につなげました（最初は {line:,} 行目）。</translation>
    </message>
    <message>
      <source>Save a copy</source>
      <translation>コピーを保存</translation>
    </message>
    <message>
      <source>Saved a copy as {name}.</source>
      <translation>コピーを {name} として保存しました。</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>保存中</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>セミコロン</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>区切り文字</translation>
    </message>
    <message>
      <source>Settle disa&amp;greements…</source>
      <translation>ラベルの不一致を解決(&amp;G)…</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>シート</translation>
    </message>
    <message>
      <source>Sheet {sheet} of {name} has no rows. Choose another sheet.</source>
      <translation>{name} のシート「{sheet}」には行がありません。別のシートを選んでください。</translation>
    </message>
    <message>
      <source>Show changed rows</source>
      <translation>変更された行を表示</translation>
    </message>
    <message>
      <source>Show in the review table</source>
      <translation>レビューの表に表示</translation>
    </message>
    <message>
      <source>Some formulas were never calculated, and read as empty. Save the file in Excel to fill them.</source>
      <translation>計算されていない数式があり、空欄として読み込みました。Excel で保存し直すと値が入ります。</translation>
    </message>
    <message>
      <source>Spreadsheets</source>
      <translation>表ファイル</translation>
    </message>
    <message>
      <source>Spreadsheets and projects</source>
      <translation>表ファイルとプロジェクト</translation>
    </message>
    <message>
      <source>Stars</source>
      <translation>星</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>タブ</translation>
    </message>
    <message>
      <source>Take theirs (2)</source>
      <translation>相手のラベルにする (2)</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>本文</translation>
    </message>
    <message>
      <source>That column has too many different values to be labels. Choose another, or None.</source>
      <translation>この列は値の種類が多すぎるため、ラベルにできません。別の列か「なし」を選んでください。</translation>
    </message>
    <message>
      <source>That is the project itself. Choose another name for the copy.</source>
      <translation>それは開いているプロジェクト自体です。コピーには別の名前を付けてください。</translation>
    </message>
    <message>
      <source>The clipboard has no rows. Copy some cells or lines first.</source>
      <translation>クリップボードに行がありません。先にセルや行をコピーしてください。</translation>
    </message>
    <message>
      <source>The disk is full, so {name} was not saved. Free some space and try again.</source>
      <translation>ディスクがいっぱいのため、{name} を保存できませんでした。空き容量を増やしてやり直してください。</translation>
    </message>
    <message>
      <source>The file's first rows</source>
      <translation>ファイルの先頭の行</translation>
    </message>
    <message>
      <source>The import has not finished, so the last rows of the file are not in this export.</source>
      <translation>インポートが終わっていないため、ファイルの末尾の行はこのエクスポートに含まれていません。</translation>
    </message>
    <message>
      <source>The import has not finished.</source>
      <translation>インポートは終わっていません。</translation>
    </message>
    <message>
      <source>Theirs</source>
      <translation>相手</translation>
    </message>
    <message>
      <source>There is already a label {name}. Choose another name, or merge the two.</source>
      <translation>ラベル「{name}」はすでにあります。別の名前にするか、2つを統合してください。</translation>
    </message>
    <message>
      <source>There is no encoding {encoding}. Try utf-8, utf-16, cp932, euc-jp or cp1252.</source>
      <translation>{encoding} という文字コードはありません。utf-8、utf-16、cp932、euc-jp、cp1252 のいずれかを試してください。</translation>
    </message>
    <message>
      <source>There is no file {path}. Check its name and folder.</source>
      <translation>ファイル {path} が見つかりません。名前とフォルダーを確認してください。</translation>
    </message>
    <message>
      <source>There is no folder {folder}. Choose another place.</source>
      <translation>フォルダー {folder} が見つかりません。別の場所を選んでください。</translation>
    </message>
    <message>
      <source>There is no label {label}. The labels are: {labels}.</source>
      <translation>「{label}」というラベルはありません。使えるラベル: {labels}。</translation>
    </message>
    <message>
      <source>There is no project at {path}. It may have been moved or deleted.</source>
      <translation>{path} にプロジェクトがありません。移動または削除された可能性があります。</translation>
    </message>
    <message>
      <source>There is no sound backup of {name}. Open a copy, or import its file again.</source>
      <translation>{name} の正常なバックアップがありません。コピーを開くか、元のファイルをインポートし直してください。</translation>
    </message>
    <message>
      <source>Use these labels</source>
      <translation>このラベルを使う</translation>
    </message>
    <message>
      <source>Waiting for the last rows to be classified</source>
      <translation>残りの行の分類を待っています</translation>
    </message>
    <message>
      <source>What does each label in column {column} mean?</source>
      <translation>列「{column}」の各ラベルの意味を選んでください。</translation>
    </message>
    <message>
      <source>Which rows</source>
      <translation>対象の行</translation>
    </message>
    <message>
      <source>You both labelled {compared:,} rows, and agreed on {agreed:,}.</source>
      <translation>2人ともラベルを付けた {compared:,} 行のうち、{agreed:,} 行が一致しました。</translation>
    </message>
    <message>
      <source>Your columns stay as they are, in the file's order. Labels and confidence are added on the right.</source>
      <translation>元の列と行の順序はそのままです。
右側にラベルと確信度を追加します。</translation>
    </message>
    <message>
      <source>Your labels: {labels}</source>
      <translation>取り込むラベル: {labels}</translation>
    </message>
    <message>
      <source>and {count} more file</source>
      <translation>ほか {count} ファイル</translation>
    </message>
    <message>
      <source>and {count} more files</source>
      <translation>ほか {count} ファイル</translation>
    </message>
    <message>
      <source>sentdesk projects</source>
      <translation>sentdesk プロジェクト</translation>
    </message>
    <message>
      <source>unclear</source>
      <translation>意味が不明</translation>
    </message>
    <message>
      <source>{column} cannot be both the text and the label. Choose another column.</source>
      <translation>「{column}」を本文とラベルの両方には使えません。別の列を選んでください。</translation>
    </message>
    <message>
      <source>{column} was written by a model, not by a person. Choose another column.</source>
      <translation>「{column}」は人ではなくモデルが書いた列です。別の列を選んでください。</translation>
    </message>
    <message>
      <source>{count:,} disagreements to settle</source>
      <translation>未解決の不一致 {count:,} 件</translation>
    </message>
    <message>
      <source>{count:,} repeated</source>
      <translation>重複 {count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} without text</source>
      <translation>本文なし {count:,} 行</translation>
    </message>
    <message>
      <source>{count} disagreement to settle</source>
      <translation>未解決の不一致 {count} 件</translation>
    </message>
    <message>
      <source>{count} row</source>
      <translation>{count} 行</translation>
    </message>
    <message>
      <source>{count} row above the header is left out.</source>
      <translation>見出しより上の {count} 行は取り込みません。</translation>
    </message>
    <message>
      <source>{count} rows above the header are left out.</source>
      <translation>見出しより上の {count} 行は取り込みません。</translation>
    </message>
    <message>
      <source>{name} cannot be deleted. Close any program that uses it.</source>
      <translation>{name} を削除できません。使用中のプログラムを閉じてください。</translation>
    </message>
    <message>
      <source>{name} cannot be read ({reason}). Close any program that holds it, or copy it first.</source>
      <translation>{name} を読み込めません（{reason}）。使用中のプログラムを閉じるか、コピーしてから開いてください。</translation>
    </message>
    <message>
      <source>{name} cannot be written in that format. End its name in .xlsx or .csv.</source>
      <translation>{name} の形式では保存できません。名前の末尾を .xlsx か .csv にしてください。</translation>
    </message>
    <message>
      <source>{name} cannot be written. Check that its disk is connected, has space and is not read-only.</source>
      <translation>{name} に書き込めません。ディスクの接続と空き容量、読み取り専用でないことを確認してください。</translation>
    </message>
    <message>
      <source>{name} could not be written ({reason}). Choose another place.</source>
      <translation>{name} を保存できませんでした（{reason}）。別の場所を選んでください。</translation>
    </message>
    <message>
      <source>{name} goes past the limit of {limit:,} rows. Split it into smaller files.</source>
      <translation>{name} を読み込むと上限の {limit:,} 行を超えます。ファイルを分割してください。</translation>
    </message>
    <message>
      <source>{name} has a password. Save a copy without one, and open that.</source>
      <translation>{name} はパスワードで保護されています。パスワードなしのコピーを保存して、それを開いてください。</translation>
    </message>
    <message>
      <source>{name} has been closed.</source>
      <translation>{name} は閉じられています。</translation>
    </message>
    <message>
      <source>{name} has more than {limit:,} columns. Save a copy without those that you do not need.</source>
      <translation>{name} の列が {limit:,} 列を超えています。不要な列を除いたコピーを保存してください。</translation>
    </message>
    <message>
      <source>{name} has no column {column}. Choose one text column to stand for it.</source>
      <translation>{name} に列「{column}」がありません。代わりになる本文の列を1つ選んでください。</translation>
    </message>
    <message>
      <source>{name} has no column {column}. Its columns are: {columns}.</source>
      <translation>{name} に列「{column}」がありません。列の一覧: {columns}。</translation>
    </message>
    <message>
      <source>{name} has no sheet {sheet}. Its sheets are: {sheets}.</source>
      <translation>{name} にシート「{sheet}」がありません。シートの一覧: {sheets}。</translation>
    </message>
    <message>
      <source>{name} is a folder. Give the name of a file.</source>
      <translation>{name} はフォルダーです。ファイルを指定してください。</translation>
    </message>
    <message>
      <source>{name} is a text file, which has no sheets. Leave the sheet out.</source>
      <translation>{name} はテキストファイルのため、シートはありません。シートを指定せずに開いてください。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a sentdesk project. Open a backup or a copy.</source>
      <translation>{name} は破損しているか、sentdesk のプロジェクトではありません。バックアップかコピーを開いてください。</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a workbook. Download it again, unpack it, or save it again from Excel.</source>
      <translation>{name} は破損しているか、ブックではありません。ダウンロードし直すか、ZIP なら展開するか、Excel で保存し直してください。</translation>
    </message>
    <message>
      <source>{name} is damaged. Restore the backup of {time}? Later labels are recovered where they can be read, and the damaged file is kept.</source>
      <translation>{name} は破損しています。{time} のバックアップを復元しますか？それ以降のラベルも読める範囲で復元し、破損したファイルは残します。</translation>
    </message>
    <message>
      <source>{name} is empty: it has no rows to read. Choose another file.</source>
      <translation>{name} には読み込める行がありません。別のファイルを選んでください。</translation>
    </message>
    <message>
      <source>{name} is not a spreadsheet or a text file. Save it as .xlsx or .csv first.</source>
      <translation>{name} は表ファイルでもテキストファイルでもありません。.xlsx か .csv で保存してから開いてください。</translation>
    </message>
    <message>
      <source>{name} is open in another program, or is read-only. Close it there, or choose another name.</source>
      <translation>{name} は他のプログラムで開かれているか、読み取り専用です。閉じるか、別の名前を付けてください。</translation>
    </message>
    <message>
      <source>{name} is open in another window. Close it there first.</source>
      <translation>{name} は別のウィンドウで開かれています。先にそちらを閉じてください。</translation>
    </message>
    <message>
      <source>{name} is the file that was read, and is never changed. Choose another name.</source>
      <translation>{name} は読み込み元のファイルのため、上書きしません。別の名前を付けてください。</translation>
    </message>
    <message>
      <source>{name} labelled</source>
      <translation>{name}_ラベル付き</translation>
    </message>
    <message>
      <source>{name} unpacks to more than {limit:,} MB. Save its sheet as CSV and open that.</source>
      <translation>{name} は展開すると {limit:,} MB を超えます。シートを CSV で保存して、それを開いてください。</translation>
    </message>
    <message>
      <source>{name} was imported before, so its project is open, with your labels.</source>
      <translation>{name} はインポート済みのため、付けたラベルごとプロジェクトを開きました。</translation>
    </message>
    <message>
      <source>{name} was made by a newer sentdesk. Update sentdesk to use it.</source>
      <translation>{name} は新しいバージョンの sentdesk で作られています。sentdesk を更新してください。</translation>
    </message>
    <message>
      <source>{name}: {added:,} new, {edited:,} with changed text, {known:,} already here.</source>
      <translation>{name}: 新規 {added:,} 行、本文変更 {edited:,} 行、登録済み {known:,} 行。</translation>
    </message>
  </context>
</TS>
