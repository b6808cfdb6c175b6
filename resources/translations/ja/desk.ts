<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>sentdesk</name>
    <message>
      <source>&amp;Edit</source>
      <translation>編集(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Label</source>
      <translation>ラベル(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>モデル(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Settings</source>
      <translation>設定(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>表示(&amp;V)</translation>
    </message>
    <message>
      <source>(blank)</source>
      <translation>（空白）</translation>
    </message>
    <message>
      <source>A dictionary holds at most {limit:,} entries. Remove some first.</source>
      <translation>辞書に登録できるのは {limit:,} 語までです。先にいくつか削除してください。</translation>
    </message>
    <message>
      <source>A file that you added changed this text. It was: {earlier}</source>
      <translation>追加したファイルで本文が変わりました。以前の本文: {earlier}</translation>
    </message>
    <message>
      <source>A random sample, to measure how often the model is right</source>
      <translation>モデルの正解率を測るための、無作為に選んだ行</translation>
    </message>
    <message>
      <source>About sentdesk</source>
      <translation>sentdesk について</translation>
    </message>
    <message>
      <source>Abusive</source>
      <translation>暴言</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Add a note (N)</source>
      <translation>メモを追加 (N)</translation>
    </message>
    <message>
      <source>All changes saved</source>
      <translation>変更はすべて保存済み</translation>
    </message>
    <message>
      <source>All rows</source>
      <translation>すべての行</translation>
    </message>
    <message>
      <source>Any label</source>
      <translation>すべてのラベル</translation>
    </message>
    <message>
      <source>Apple GPU (MPS)</source>
      <translation>Apple の GPU (MPS)</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>システムに合わせる</translation>
    </message>
    <message>
      <source>At least</source>
      <translation>下限</translation>
    </message>
    <message>
      <source>At most</source>
      <translation>上限</translation>
    </message>
    <message>
      <source>Attention</source>
      <translation>注目度</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自動</translation>
    </message>
    <message>
      <source>Back to all rows</source>
      <translation>すべての行に戻る</translation>
    </message>
    <message>
      <source>Back to the table</source>
      <translation>表に戻る</translation>
    </message>
    <message>
      <source>CSV files</source>
      <translation>CSV ファイル</translation>
    </message>
    <message>
      <source>CSV or Excel, as it is. Ready for Japanese, Tamil and Malayalam; any language with your own labels.</source>
      <translation>CSV も Excel もそのまま開けます。日本語・タミル語・マラヤーラム語に対応。他の言語は独自のラベルで。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Change to</source>
      <translation>種類を変更</translation>
    </message>
    <message>
      <source>Changed by retraining</source>
      <translation>再学習で変化</translation>
    </message>
    <message>
      <source>Checked</source>
      <translation>確認済み</translation>
    </message>
    <message>
      <source>Checked by you</source>
      <translation>確認済みのラベルです</translation>
    </message>
    <message>
      <source>Checked by you. The model says {label}.</source>
      <translation>確認済みのラベルです。モデルの判定は「{label}」です。</translation>
    </message>
    <message>
      <source>Classify the last row</source>
      <translation>残りの 1 行を分類する</translation>
    </message>
    <message>
      <source>Classify the other {count:,} rows</source>
      <translation>残りの {count:,} 行を分類する</translation>
    </message>
    <message>
      <source>Clear filter</source>
      <translation>絞り込みを解除</translation>
    </message>
    <message>
      <source>Clear search and filters</source>
      <translation>検索と絞り込みを解除</translation>
    </message>
    <message>
      <source>Click to show or hide.</source>
      <translation>クリックで表示と非表示を切り替えます。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Close project</source>
      <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
      <source>Column {number}</source>
      <translation>列 {number}</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>表示する列</translation>
    </message>
    <message>
      <source>Columns: click to sort, right-click to filter</source>
      <translation>列: クリックで並べ替え、右クリックで絞り込み</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>確信度</translation>
    </message>
    <message>
      <source>Confirm the model's label</source>
      <translation>モデルのラベルで確定</translation>
    </message>
    <message>
      <source>Confirmed {count:,} rows.</source>
      <translation>{count:,} 行を確定しました。</translation>
    </message>
    <message>
      <source>Confirmed {count} row.</source>
      <translation>{count} 行を確定しました。</translation>
    </message>
    <message>
      <source>Contains…</source>
      <translation>含む文字…</translation>
    </message>
    <message>
      <source>Copied {count:,} rows.</source>
      <translation>{count:,} 行をコピーしました。</translation>
    </message>
    <message>
      <source>Copied {count} row.</source>
      <translation>{count} 行をコピーしました。</translation>
    </message>
    <message>
      <source>Copy rows</source>
      <translation>行をコピー</translation>
    </message>
    <message>
      <source>Copy text</source>
      <translation>本文をコピー</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>コピー中</translation>
    </message>
    <message>
      <source>Counts as</source>
      <translation>種類</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>ダーク</translation>
    </message>
    <message>
      <source>Delete takes your label off</source>
      <translation>Delete キーでラベルを外します</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>デバイス</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>辞書</translation>
    </message>
    <message>
      <source>Dictionary entries</source>
      <translation>辞書の登録語</translation>
    </message>
    <message>
      <source>Dictionary words: + positive, − negative, ! abusive. Right-click a word to change it.</source>
      <translation>辞書にある語です。+ はポジティブ、− はネガティブ、! は暴言。語を右クリックすると変更できます。</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>通知を閉じる</translation>
    </message>
    <message>
      <source>Drop a spreadsheet of reviews here</source>
      <translation>レビューのファイルをここにドロップ</translation>
    </message>
    <message>
      <source>Enter confirms {label}</source>
      <translation>Enter キーで「{label}」に確定</translation>
    </message>
    <message>
      <source>Every row below is checked.</source>
      <translation>これより下の行はすべて確認済みです。</translation>
    </message>
    <message>
      <source>Every row in this list has your label already, or no text.</source>
      <translation>この一覧の行は、すべて確認済みか本文がありません。</translation>
    </message>
    <message>
      <source>Every row, in the file's order</source>
      <translation>すべての行を、ファイルの順に表示します</translation>
    </message>
    <message>
      <source>Everything stays on this computer, and your file is never changed.</source>
      <translation>データはこのパソコンの外に出ません。元のファイルも変更しません。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Filter</source>
      <translation>フィルター</translation>
    </message>
    <message>
      <source>Filter…</source>
      <translation>絞り込み…</translation>
    </message>
    <message>
      <source>Give this label to rows with the same text</source>
      <translation>同じ本文の行にも同じラベルを付ける</translation>
    </message>
    <message>
      <source>Highlights</source>
      <translation>ハイライト</translation>
    </message>
    <message>
      <source>How sure the model is of {label}</source>
      <translation>「{label}」という判定に対するモデルの確信度</translation>
    </message>
    <message>
      <source>Imported {count:,} entries</source>
      <translation>{count:,} 語をインポートしました</translation>
    </message>
    <message>
      <source>Imported {count} entry</source>
      <translation>{count} 語をインポートしました</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>インポート…</translation>
    </message>
    <message>
      <source>Insights</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>It labels every review. You check the doubtful ones, and it learns from you.</source>
      <translation>すべてのレビューを自動で分類。迷った行だけ確認すれば、その判断を学習します。</translation>
    </message>
    <message>
      <source>It pushes towards {label}.</source>
      <translation>判定を「{label}」に近づけています。</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>キーボード ショートカット</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>ラベル</translation>
    </message>
    <message>
      <source>Label as {label}</source>
      <translation>「{label}」にする</translation>
    </message>
    <message>
      <source>Label as {label} too (S)</source>
      <translation>まとめて「{label}」にする (S)</translation>
    </message>
    <message>
      <source>Label every row in this list</source>
      <translation>この一覧のすべての行にラベルを付ける</translation>
    </message>
    <message>
      <source>Label them</source>
      <translation>ラベルを付ける</translation>
    </message>
    <message>
      <source>Label this row first.</source>
      <translation>先にこの行にラベルを付けてください。</translation>
    </message>
    <message>
      <source>Label {count:,} rows of “{title}” as {label}? Rows that you have checked keep your label.</source>
      <translation>「{title}」の {count:,} 行を「{label}」にしますか? 確認済みの行のラベルは変わりません。</translation>
    </message>
    <message>
      <source>Label {count} row of “{title}” as {label}? Rows that you have checked keep your label.</source>
      <translation>「{title}」の {count} 行を「{label}」にしますか? 確認済みの行のラベルは変わりません。</translation>
    </message>
    <message>
      <source>Labelled {count:,} rows as {label}.</source>
      <translation>{count:,} 行を「{label}」にしました。</translation>
    </message>
    <message>
      <source>Labelled {count} row as {label}.</source>
      <translation>{count} 行を「{label}」にしました。</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>文字を大きく</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>ライト</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>モデル</translation>
    </message>
    <message>
      <source>More like this</source>
      <translation>似ている行を探す</translation>
    </message>
    <message>
      <source>Most like row {number}</source>
      <translation>{number} 行目に似ている順</translation>
    </message>
    <message>
      <source>My dictionary</source>
      <translation>ユーザー辞書</translation>
    </message>
    <message>
      <source>My dictionary…</source>
      <translation>ユーザー辞書…</translation>
    </message>
    <message>
      <source>NVIDIA GPU (CUDA)</source>
      <translation>NVIDIA の GPU (CUDA)</translation>
    </message>
    <message>
      <source>Name your labels…</source>
      <translation>ラベルを決める…</translation>
    </message>
    <message>
      <source>Negative</source>
      <translation>ネガティブ</translation>
    </message>
    <message>
      <source>Neutral</source>
      <translation>中立</translation>
    </message>
    <message>
      <source>Next unchecked row</source>
      <translation>次の未確認の行へ</translation>
    </message>
    <message>
      <source>No bundled model reads this file. Name your own labels, label some rows, then train a model.</source>
      <translation>このファイルに合う付属モデルがありません。ラベルを決め、何行かに付けてから学習させてください。</translation>
    </message>
    <message>
      <source>No entries yet. You can also right-click a word in a review.</source>
      <translation>登録語はまだありません。本文の語を右クリックしても登録できます。</translation>
    </message>
    <message>
      <source>No model yet</source>
      <translation>モデルはまだありません</translation>
    </message>
    <message>
      <source>No row selected</source>
      <translation>行が選択されていません</translation>
    </message>
    <message>
      <source>No rows in this view.</source>
      <translation>該当する行はありません。</translation>
    </message>
    <message>
      <source>No rows match. Try other words, or take a filter off.</source>
      <translation>一致する行がありません。別の語で検索するか、絞り込みを解除してください。</translation>
    </message>
    <message>
      <source>No rows yet. They appear as the model reads the file.</source>
      <translation>まだ行がありません。分類が進むと表示されます。</translation>
    </message>
    <message>
      <source>No spot check yet. Start one from the Model menu.</source>
      <translation>抜き取り検査はまだありません。「モデル」メニューから始められます。</translation>
    </message>
    <message>
      <source>No text</source>
      <translation>本文なし</translation>
    </message>
    <message>
      <source>No unchecked row has the same text.</source>
      <translation>同じ本文で未確認の行はありません。</translation>
    </message>
    <message>
      <source>Normal text size</source>
      <translation>標準の文字サイズ</translation>
    </message>
    <message>
      <source>Not offensive</source>
      <translation>攻撃的でない</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>メモ</translation>
    </message>
    <message>
      <source>Nothing (no highlight)</source>
      <translation>なし (ハイライトしない)</translation>
    </message>
    <message>
      <source>Nothing is left to check.</source>
      <translation>確認が必要な行はもうありません。</translation>
    </message>
    <message>
      <source>Offensive</source>
      <translation>攻撃的</translation>
    </message>
    <message>
      <source>Only the label</source>
      <translation>ラベルで絞り込み</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>ファイルを開く…</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>サンプルを開く</translation>
    </message>
    <message>
      <source>Other columns of the selected row</source>
      <translation>選択した行のその他の列</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>ページ</translation>
    </message>
    <message>
      <source>Positive</source>
      <translation>ポジティブ</translation>
    </message>
    <message>
      <source>Positive rows with few stars, and negative rows with many</source>
      <translation>星が少ないのにポジティブな行と、星が多いのにネガティブな行</translation>
    </message>
    <message>
      <source>Press a label's number</source>
      <translation>ラベルの番号キーを押してください</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>進行状況</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>終了</translation>
    </message>
    <message>
      <source>Read on in a long text</source>
      <translation>長い本文の続きを表示</translation>
    </message>
    <message>
      <source>Reading the column…</source>
      <translation>列を読み込んでいます…</translation>
    </message>
    <message>
      <source>Recent projects</source>
      <translation>最近のプロジェクト</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>やり直す</translation>
    </message>
    <message>
      <source>Redone</source>
      <translation>やり直しました</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove from my dictionary</source>
      <translation>ユーザー辞書から削除</translation>
    </message>
    <message>
      <source>Remove the filter {name}</source>
      <translation>絞り込み {name} を解除</translation>
    </message>
    <message>
      <source>Remove {count:,} entries? This cannot be undone.</source>
      <translation>{count:,} 語を削除しますか? この操作は元に戻せません。</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>確認</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Row height</source>
      <translation>行の高さ</translation>
    </message>
    <message>
      <source>Row {number:,} of {name} is not a dictionary entry. Put a word in the first column, and positive, negative, abusive or nothing in the second.</source>
      <translation>{name} の {number:,} 行目は辞書の形式ではありません。1 列目に語を、2 列目に「ポジティブ」「ネガティブ」「暴言」「なし」のいずれかを入れてください。</translation>
    </message>
    <message>
      <source>Row {number}</source>
      <translation>{number} 行目</translation>
    </message>
    <message>
      <source>Row {number} · checked by you</source>
      <translation>{number} 行目 · 確認済み</translation>
    </message>
    <message>
      <source>Row {number} · no text</source>
      <translation>{number} 行目 · 本文なし</translation>
    </message>
    <message>
      <source>Rows stay where they are while you work, even when their label changes.</source>
      <translation>作業中は、ラベルが変わっても行は動きません。</translation>
    </message>
    <message>
      <source>Rows that the latest model labels differently from the one before</source>
      <translation>最新のモデルと前のモデルで判定が異なる行</translation>
    </message>
    <message>
      <source>Rows that you labelled or confirmed</source>
      <translation>ラベルを付けた行と、確定した行</translation>
    </message>
    <message>
      <source>Rows whose text was changed by a file that you added</source>
      <translation>追加したファイルで本文が変わった行</translation>
    </message>
    <message>
      <source>Rows with nothing to read</source>
      <translation>本文が空の行</translation>
    </message>
    <message>
      <source>Saved as {name}</source>
      <translation>{name} に保存しました</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>検索</translation>
    </message>
    <message>
      <source>Search for “{word}”</source>
      <translation>「{word}」を検索</translation>
    </message>
    <message>
      <source>Search text and notes</source>
      <translation>本文とメモを検索</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>検索中…</translation>
    </message>
    <message>
      <source>Second look</source>
      <translation>要再確認</translation>
    </message>
    <message>
      <source>Select a row that has text first.</source>
      <translation>本文のある行を選択してください。</translation>
    </message>
    <message>
      <source>Select all rows</source>
      <translation>すべての行を選択</translation>
    </message>
    <message>
      <source>Sentences</source>
      <translation>文ごと</translation>
    </message>
    <message>
      <source>SentiWordNet</source>
      <translation>SentiWordNet</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>表示</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>文字を小さく</translation>
    </message>
    <message>
      <source>Something went wrong, and that step was not finished. The labels you have given are saved.

If it happens again, report it with this log, which holds none of your text:
{path}</source>
      <translation>問題が発生し、処理を完了できませんでした。付けたラベルは保存されています。

繰り返し起こる場合は、次のログを添えて報告してください。ログにレビューの本文は含まれません。
{path}</translation>
    </message>
    <message>
      <source>Sort and filter by</source>
      <translation>列で並べ替え・絞り込み</translation>
    </message>
    <message>
      <source>Sort ascending</source>
      <translation>昇順に並べ替え</translation>
    </message>
    <message>
      <source>Sort descending</source>
      <translation>降順に並べ替え</translation>
    </message>
    <message>
      <source>Spot check</source>
      <translation>抜き取り検査</translation>
    </message>
    <message>
      <source>Stars disagree</source>
      <translation>星と不一致</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>開始しています…</translation>
    </message>
    <message>
      <source>Stopping…</source>
      <translation>停止しています…</translation>
    </message>
    <message>
      <source>Strong words</source>
      <translation>決め手の語</translation>
    </message>
    <message>
      <source>Table of rows</source>
      <translation>行の一覧表</translation>
    </message>
    <message>
      <source>Take my label off</source>
      <translation>付けたラベルを外す</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>本文</translation>
    </message>
    <message>
      <source>Text of the selected row</source>
      <translation>選択した行の本文</translation>
    </message>
    <message>
      <source>The clipboard takes at most {limit:,} rows. Use Export for more.</source>
      <translation>コピーできるのは {limit:,} 行までです。それ以上はエクスポートしてください。</translation>
    </message>
    <message>
      <source>The label of each sentence, read alone.</source>
      <translation>文を 1 つずつ読んだときのラベルです。</translation>
    </message>
    <message>
      <source>The model cannot read this text (another language, or only symbols). Please label it yourself.</source>
      <translation>モデルはこの本文を読めません (別の言語か、記号だけです)。ラベルを付けてください。</translation>
    </message>
    <message>
      <source>The model failed on this row. Please label it yourself.</source>
      <translation>この行は分類に失敗しました。ラベルを付けてください。</translation>
    </message>
    <message>
      <source>The model's label, not yet checked</source>
      <translation>モデルが付けたラベルです (未確認)</translation>
    </message>
    <message>
      <source>The negation turns the word's meaning round.</source>
      <translation>否定によって意味が反転しています。</translation>
    </message>
    <message>
      <source>The single keys work while the table has the focus. Esc takes you back to it.</source>
      <translation>1 文字のキーは表を操作しているときに使えます。Esc キーで表に戻ります。</translation>
    </message>
    <message>
      <source>The words that push the model hardest, and the label each pushes towards</source>
      <translation>判定を最も強く動かした語と、その語が近づけたラベル</translation>
    </message>
    <message>
      <source>The words that the model looked at most. The stronger the yellow, the closer the look.</source>
      <translation>モデルが注目した語です。黄色が濃いほど強く注目しています。</translation>
    </message>
    <message>
      <source>The {count} commonest values.</source>
      <translation>件数の多い {count} 個の値です。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>テーマ</translation>
    </message>
    <message>
      <source>There is no screen for the window. Use a desktop or xvfb-run, or see --help for commands.</source>
      <translation>ウィンドウを表示する画面がありません。デスクトップか xvfb-run で実行するか、--help でコマンドを確認してください。</translation>
    </message>
    <message>
      <source>This part, read alone: {label}, {share:.0%} sure</source>
      <translation>この部分だけなら「{label}」(確信度 {share:.0%})</translation>
    </message>
    <message>
      <source>Tick the values to keep.</source>
      <translation>表示する値にチェックを付けてください。</translation>
    </message>
    <message>
      <source>To check</source>
      <translation>要確認</translation>
    </message>
    <message>
      <source>Took your label off {count:,} rows.</source>
      <translation>{count:,} 行のラベルを外しました。</translation>
    </message>
    <message>
      <source>Took your label off {count} row.</source>
      <translation>{count} 行のラベルを外しました。</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>サンプルで試す</translation>
    </message>
    <message>
      <source>Type a number, such as 3 or 1200, or leave the box empty.</source>
      <translation>3 や 1200 のような数値を入力するか、空欄にしてください。</translation>
    </message>
    <message>
      <source>Unchecked rows that the model is unsure of or cannot read, least sure first</source>
      <translation>モデルが迷った行と読めなかった行のうち、未確認のもの (確信度の低い順)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>元に戻しました</translation>
    </message>
    <message>
      <source>Unreadable</source>
      <translation>判読不可</translation>
    </message>
    <message>
      <source>Update the list</source>
      <translation>一覧を更新</translation>
    </message>
    <message>
      <source>Update the list (F5)</source>
      <translation>一覧を更新 (F5)</translation>
    </message>
    <message>
      <source>Values</source>
      <translation>値</translation>
    </message>
    <message>
      <source>Views</source>
      <translation>ビュー</translation>
    </message>
    <message>
      <source>Word or phrase</source>
      <translation>語句</translation>
    </message>
    <message>
      <source>Words from a much larger dictionary, which is often wrong. They have a dotted line.</source>
      <translation>語数は多いものの、誤りも多い辞書の語です。点線で示します。</translation>
    </message>
    <message>
      <source>Write a note</source>
      <translation>メモを書く</translation>
    </message>
    <message>
      <source>Your entries overrule the built-in dictionary in the highlights. They change no label.</source>
      <translation>登録した語は、ハイライトで内蔵の辞書より優先されます。ラベルは変わりません。</translation>
    </message>
    <message>
      <source>about a minute left</source>
      <translation>残り約 1 分</translation>
    </message>
    <message>
      <source>about {count} minutes left</source>
      <translation>残り約 {count} 分</translation>
    </message>
    <message>
      <source>in SentiWordNet, which is often wrong</source>
      <translation>誤りの多い SentiWordNet</translation>
    </message>
    <message>
      <source>in the built-in dictionary</source>
      <translation>内蔵の辞書</translation>
    </message>
    <message>
      <source>in your dictionary</source>
      <translation>ユーザー辞書</translation>
    </message>
    <message>
      <source>sentdesk {version}

Labels reviews and comments on your own computer. Nothing is sent anywhere.

Free software under the MIT licence. It uses Qt and PySide6 under the LGPL. THIRD-PARTY-NOTICES.md lists every library, dictionary and data set, with its terms.</source>
      <translation>sentdesk {version}

レビューやコメントを、お手元のパソコンで分類します。データはどこにも送信しません。

MIT ライセンスのフリーソフトウェアです。Qt と PySide6 を LGPL のもとで使用しています。ライブラリ、辞書、データセットとその利用条件は THIRD-PARTY-NOTICES.md に記載しています。</translation>
    </message>
    <message>
      <source>{count:,} entries</source>
      <translation>{count:,} 語</translation>
    </message>
    <message>
      <source>{count:,} had another label of yours.</source>
      <translation>うち {count:,} 行は、付けてあった別のラベルを置き換えました。</translation>
    </message>
    <message>
      <source>{count:,} other rows have the same text.</source>
      <translation>同じ本文の行がほかに {count:,} 行あります。</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} selected</source>
      <translation>{count:,} 行を選択中</translation>
    </message>
    <message>
      <source>{count:,} values</source>
      <translation>{count:,} 個の値</translation>
    </message>
    <message>
      <source>{count} entry</source>
      <translation>{count} 語</translation>
    </message>
    <message>
      <source>{count} line</source>
      <translation>{count} 行分</translation>
    </message>
    <message>
      <source>{count} lines</source>
      <translation>{count} 行分</translation>
    </message>
    <message>
      <source>{count} other row has the same text.</source>
      <translation>同じ本文の行がほかに {count} 行あります。</translation>
    </message>
    <message>
      <source>{count} row</source>
      <translation>{count} 行</translation>
    </message>
    <message>
      <source>{deed}: the change to a label's name</source>
      <translation>ラベル名の変更を{deed}</translation>
    </message>
    <message>
      <source>{deed}: the change to row {number}</source>
      <translation>{number} 行目の変更を{deed}</translation>
    </message>
    <message>
      <source>{deed}: the change to {count:,} rows</source>
      <translation>{count:,} 行の変更を{deed}</translation>
    </message>
    <message>
      <source>{done:,} of {total:,}</source>
      <translation>{done:,} / {total:,}</translation>
    </message>
    <message>
      <source>{label}, checked by you</source>
      <translation>{label}、確認済み</translation>
    </message>
    <message>
      <source>{model} on {device}</source>
      <translation>{model} ({device})</translation>
    </message>
    <message>
      <source>{name} is a model. Open a file of reviews first.</source>
      <translation>{name} はモデルのファイルです。先にレビューのファイルを開いてください。</translation>
    </message>
    <message>
      <source>{name} · {count:,} new labels</source>
      <translation>{name} · 新しいラベル {count:,} 件</translation>
    </message>
    <message>
      <source>{name} · {count} new label</source>
      <translation>{name} · 新しいラベル {count} 件</translation>
    </message>
    <message>
      <source>{phrase}: {polarity}, {source}</source>
      <translation>{phrase}: {polarity} ({source})</translation>
    </message>
    <message>
      <source>{rows:,} rows · {checked:,} checked</source>
      <translation>{rows:,} 行 · 確認済み {checked:,}</translation>
    </message>
    <message>
      <source>{seconds} s left</source>
      <translation>残り {seconds} 秒</translation>
    </message>
    <message>
      <source>{word}: {share:.0%} of the model's attention</source>
      <translation>{word}: 注目度 {share:.0%}</translation>
    </message>
    <message>
      <source>“{words}”</source>
      <translation>「{words}」</translation>
    </message>
    <message>
      <source>“{word}” counts as</source>
      <translation>「{word}」の扱い</translation>
    </message>
  </context>
</TS>
