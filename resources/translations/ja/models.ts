<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
  <context>
    <name>sentdesk</name>
    <message>
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <source>A label needs a name.</source>
      <translation>ラベルの名前を入力してください。</translation>
    </message>
    <message>
      <source>A new model needs examples of at least two labels. Label some more rows, then train.</source>
      <translation>新しいモデルには、2種類以上のラベルの例が必要です。もう少しラベルを付けてから学習してください。</translation>
    </message>
    <message>
      <source>A retrained version is in use.</source>
      <translation>再学習したバージョンを使用中です。</translation>
    </message>
    <message>
      <source>A worker process keeps stopping. Close other programs to free memory, and try again.</source>
      <translation>処理が繰り返し停止しています。ほかのプログラムを閉じてメモリを空け、もう一度お試しください。</translation>
    </message>
    <message>
      <source>About this model</source>
      <translation>このモデルについて</translation>
    </message>
    <message>
      <source>Abuse without a rude word is often missed, and heated talk of politics, caste or religion can be flagged.</source>
      <translation>乱暴な言葉を含まない攻撃は見逃しやすく、政治・カースト・宗教についての激しい議論は攻撃的と判定されることがあります。</translation>
    </message>
    <message>
      <source>Accuracy against labels given</source>
      <translation>付けたラベルの数と正解率</translation>
    </message>
    <message>
      <source>Accuracy on 1 spot-check row</source>
      <translation>抜き取り検査 1 行での正解率</translation>
    </message>
    <message>
      <source>Accuracy on this file</source>
      <translation>このファイルでの正解率</translation>
    </message>
    <message>
      <source>Accuracy on {count:,} spot-check rows</source>
      <translation>抜き取り検査 {count:,} 行での正解率</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>追加</translation>
    </message>
    <message>
      <source>Agreement with {count:,} of your labels, held out from training</source>
      <translation>学習に使わずに残したラベル {count:,} 件との一致率</translation>
    </message>
    <message>
      <source>All that changed</source>
      <translation>変わった行すべて</translation>
    </message>
    <message>
      <source>Any language. You label some rows, and it learns the rest.</source>
      <translation>どの言語でも、付けたラベルから学習します。</translation>
    </message>
    <message>
      <source>Apache-2.0</source>
      <translation>Apache-2.0</translation>
    </message>
    <message>
      <source>Better than before</source>
      <translation>前より良くなりました</translation>
    </message>
    <message>
      <source>Book, film and music reviews, positive or negative</source>
      <translation>本・映画・音楽のレビュー (ポジティブかネガティブか)</translation>
    </message>
    <message>
      <source>CC BY 4.0</source>
      <translation>CC BY 4.0</translation>
    </message>
    <message>
      <source>CC BY-SA 3.0</source>
      <translation>CC BY-SA 3.0</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cannot tell yet whether it is better</source>
      <translation>良くなったかは、まだ分かりません</translation>
    </message>
    <message>
      <source>Check more rows</source>
      <translation>検査する行を増やす</translation>
    </message>
    <message>
      <source>Check my labels</source>
      <translation>付けたラベルを点検</translation>
    </message>
    <message>
      <source>Check some rows to see precision and recall.</source>
      <translation>行を確認すると、適合率と再現率が表示されます。</translation>
    </message>
    <message>
      <source>Checking the model</source>
      <translation>モデルを検証中</translation>
    </message>
    <message>
      <source>Checking your labels</source>
      <translation>ラベルを点検中</translation>
    </message>
    <message>
      <source>Choose a model</source>
      <translation>モデルを選ぶ</translation>
    </message>
    <message>
      <source>Choose a model…</source>
      <translation>モデルを選ぶ…</translation>
    </message>
    <message>
      <source>Classifying</source>
      <translation>分類中</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Comes with sentdesk</source>
      <translation>sentdesk に付属</translation>
    </message>
    <message>
      <source>Comparing rows</source>
      <translation>行を比較中</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>確信度</translation>
    </message>
    <message>
      <source>Continue spot check</source>
      <translation>抜き取り検査を続ける</translation>
    </message>
    <message>
      <source>Disputed labels</source>
      <translation>見直し候補のラベル</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Each label's true share</source>
      <translation>各ラベルの実際の割合</translation>
    </message>
    <message>
      <source>Each of your labels was put to a model that had learnt from the others. Where it firmly disagrees, you may have pressed the wrong key. You may just as well be right: nothing changes unless you say so.</source>
      <translation>付けたラベルを1件ずつ、ほかのラベルだけで学習したモデルの判定と比べました。大きく食い違う行は、キーの押し間違いかもしれません。元のラベルが正しいこともあるため、自動では変更しません。</translation>
    </message>
    <message>
      <source>Each version on the same {count:,} spot-check rows.</source>
      <translation>抜き取り検査の同じ {count:,} 行で各バージョンを測定しています。</translation>
    </message>
    <message>
      <source>Edit labels…</source>
      <translation>ラベルを編集…</translation>
    </message>
    <message>
      <source>Estimates for the whole file, from {count:,} random rows, with 95% intervals.</source>
      <translation>無作為に選んだ {count:,} 行から推定した、ファイル全体の値と 95% 信頼区間です。</translation>
    </message>
    <message>
      <source>Every row labelled {source} becomes {target}. Undo parts them again.</source>
      <translation>「{source}」の行はすべて「{target}」になります。「元に戻す」で統合を取り消せます。</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>モデルをエクスポート</translation>
    </message>
    <message>
      <source>Export this model…</source>
      <translation>このモデルをエクスポート…</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Finding similar rows</source>
      <translation>似た行を検索中</translation>
    </message>
    <message>
      <source>Fine-tuned to label training text; not included</source>
      <translation>学習用テキストのラベル付けに使用（同梱していません）</translation>
    </message>
    <message>
      <source>Flags {count:,} of {total:,} rows</source>
      <translation>{total:,} 行中 {count:,} 行を検出</translation>
    </message>
    <message>
      <source>Free to use with credit</source>
      <translation>出典を明記すれば自由に利用可</translation>
    </message>
    <message>
      <source>From a model file</source>
      <translation>モデルファイルから読み込み</translation>
    </message>
    <message>
      <source>Give each label to 20 or more rows, with the number keys. Then train, and the rest are labelled for you.</source>
      <translation>数字キーで、各ラベルを 20 行以上に付けてください。学習すると、残りの行に自動でラベルが付きます。</translation>
    </message>
    <message>
      <source>Go back to {version}</source>
      <translation>{version} に戻す</translation>
    </message>
    <message>
      <source>HASOC 2020 task 1 without repeats of training rows, weighted F1</source>
      <translation>HASOC 2020 タスク1、学習データとの重複を除く（重み付き F1）</translation>
    </message>
    <message>
      <source>HASOC 2020 task 1, weighted F1</source>
      <translation>HASOC 2020 タスク1（重み付き F1）</translation>
    </message>
    <message>
      <source>HASOC 2020 task 2, weighted F1</source>
      <translation>HASOC 2020 タスク2（重み付き F1）</translation>
    </message>
    <message>
      <source>Held back, not in use</source>
      <translation>保留中（未使用）</translation>
    </message>
    <message>
      <source>Hotel sentences, positive or negative</source>
      <translation>ホテルのレビュー文 (ポジティブかネガティブか)</translation>
    </message>
    <message>
      <source>Hotel sentences, three labels</source>
      <translation>ホテルのレビュー文 (3 ラベル)</translation>
    </message>
    <message>
      <source>How many of the rows with this label it finds</source>
      <translation>このラベルの行のうち、見つけられた割合</translation>
    </message>
    <message>
      <source>How often it is right when it gives this label</source>
      <translation>このラベルと判定した行のうち、正しかった割合</translation>
    </message>
    <message>
      <source>How often the model in use is right</source>
      <translation>使用中のモデルの正解率</translation>
    </message>
    <message>
      <source>How sure the model must be to flag a row as offensive. Lower catches more, with more false alarms. Your own labels stay as they are.</source>
      <translation>確信度がこの値以上の行を「攻撃的」とします。下げると見逃しが減り、誤検出が増えます。ご自身で付けたラベルは変わりません。</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>モデルをインポート</translation>
    </message>
    <message>
      <source>Import a model…</source>
      <translation>モデルをインポート…</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>使用中</translation>
    </message>
    <message>
      <source>It changes too much to trust yet</source>
      <translation>変化が大きく、まだ信頼できません</translation>
    </message>
    <message>
      <source>It changes {flipped:,} of {sure:,} sampled rows that the old model was sure of, which sound retraining seldom does. A spot check will tell which model is right.</source>
      <translation>前のモデルが確信していた行から選んだ {sure:,} 行のうち、{flipped:,} 行の判定が変わりました。順調な再学習ではあまり起きないことです。どちらが正しいかは、抜き取り検査で分かります。</translation>
    </message>
    <message>
      <source>It learnt from comments on films and politics, and what counts as offensive differs between its sources.</source>
      <translation>映画や政治へのコメントで学習しており、何を攻撃的とするかは出典によって異なります。</translation>
    </message>
    <message>
      <source>It learnt shop language from model-written reviews, so retraining on real ones usually helps.</source>
      <translation>通販の言い回しはモデルが書いたレビューから学んでいるため、実際のレビューで再学習すると多くの場合改善します。</translation>
    </message>
    <message>
      <source>It started from {model}.</source>
      <translation>元になったモデルは「{model}」です。</translation>
    </message>
    <message>
      <source>Its makers' scores, on their test data</source>
      <translation>作成者のテストデータでの成績</translation>
    </message>
    <message>
      <source>Japanese sentiment</source>
      <translation>日本語の感情分析</translation>
    </message>
    <message>
      <source>Known weaknesses</source>
      <translation>分かっている弱点</translation>
    </message>
    <message>
      <source>Label a random sample of rows. It tells how often the model is right on this file, each label's true share, and whether retraining helped. No model learns from these rows.</source>
      <translation>無作為に選んだ行にラベルを付けます。このファイルでの正解率、各ラベルの実際の割合、再学習の効果が分かります。これらの行は学習には使いません。</translation>
    </message>
    <message>
      <source>Label by label</source>
      <translation>ラベル別の成績</translation>
    </message>
    <message>
      <source>Label every row, in order. Press Enter where the model is right.</source>
      <translation>上から順にすべての行にラベルを付けます。モデルが正しければ Enter を押します。</translation>
    </message>
    <message>
      <source>Label {number}</source>
      <translation>ラベル {number}</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>ラベル</translation>
    </message>
    <message>
      <source>Labels given</source>
      <translation>付けたラベルの数</translation>
    </message>
    <message>
      <source>Learnt from 1 label</source>
      <translation>ラベル 1 件で学習</translation>
    </message>
    <message>
      <source>Learnt from {count:,} labels</source>
      <translation>ラベル {count:,} 件で学習</translation>
    </message>
    <message>
      <source>Likely {span}, from {count:,} random rows.</source>
      <translation>推定 {span}（無作為 {count:,} 行）</translation>
    </message>
    <message>
      <source>MIT</source>
      <translation>MIT</translation>
    </message>
    <message>
      <source>Malayalam offensive comments</source>
      <translation>マラヤーラム語の攻撃的コメント</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>統合</translation>
    </message>
    <message>
      <source>Merge into…</source>
      <translation>統合先…</translation>
    </message>
    <message>
      <source>NICT licence</source>
      <translation>NICT ライセンス</translation>
    </message>
    <message>
      <source>Name at least two labels.</source>
      <translation>ラベルを2つ以上入力してください。</translation>
    </message>
    <message>
      <source>Name labels…</source>
      <translation>ラベルを決める…</translation>
    </message>
    <message>
      <source>Name the labels that you want and label some rows. sentdesk learns to do the rest, in any language.</source>
      <translation>使いたいラベルを決めて、一部の行に付けてください。どの言語でも、残りは sentdesk が学習して判定します。</translation>
    </message>
    <message>
      <source>Name two to nine labels. Give each to some rows, then train: sentdesk learns from your examples and labels the other rows. It works in any language.</source>
      <translation>ラベルを2～9個決めてください。それぞれをいくつかの行に付けて学習すると、その例をもとに残りの行にもラベルが付きます。どの言語でも使えます。</translation>
    </message>
    <message>
      <source>Name your labels…</source>
      <translation>ラベルを決める…</translation>
    </message>
    <message>
      <source>Neutral covers both text with no opinion and mixed reviews, and is the least reliable label.</source>
      <translation>「中立」には意見のない文と賛否の混じったレビューの両方が含まれ、最も当たりにくいラベルです。</translation>
    </message>
    <message>
      <source>New (v{number})</source>
      <translation>新（v{number}）</translation>
    </message>
    <message>
      <source>New label</source>
      <translation>新しいラベル</translation>
    </message>
    <message>
      <source>Nine labels are the most</source>
      <translation>ラベルは9個までです</translation>
    </message>
    <message>
      <source>No column</source>
      <translation>列を使わない</translation>
    </message>
    <message>
      <source>No model yet</source>
      <translation>モデルはまだありません</translation>
    </message>
    <message>
      <source>No row of {name} has both a text and a label. Check the columns.</source>
      <translation>{name} には、本文とラベルの両方がある行がありません。列の指定を確認してください。</translation>
    </message>
    <message>
      <source>Not in use</source>
      <translation>未使用</translation>
    </message>
    <message>
      <source>Not known until the model has labelled the sample.</source>
      <translation>抽出した行の分類が終わると表示されます。</translation>
    </message>
    <message>
      <source>Not known yet. Label a random sample to find out.</source>
      <translation>まだ分かりません。無作為に選んだ行にラベルを付けると分かります。</translation>
    </message>
    <message>
      <source>Now right</source>
      <translation>正しくなった行</translation>
    </message>
    <message>
      <source>Now using {model}. Your own labels are unchanged.</source>
      <translation>「{model}」に切り替えました。ご自身で付けたラベルはそのままです。</translation>
    </message>
    <message>
      <source>Now wrong</source>
      <translation>誤りになった行</translation>
    </message>
    <message>
      <source>Of the checked rows that are offensive, the share that it flags</source>
      <translation>確認済みの攻撃的な行のうち、検出できた割合</translation>
    </message>
    <message>
      <source>Of the checked rows that it flags, the share that are offensive</source>
      <translation>検出した確認済みの行のうち、実際に攻撃的だった割合</translation>
    </message>
    <message>
      <source>Of {rows:,} spot-check rows, it puts {fixed:,} right that the old model got wrong, and gets {broken:,} wrong that the old model got right.</source>
      <translation>抜き取り検査の {rows:,} 行のうち、前のモデルの誤りが直った行は {fixed:,} 行、新たに誤った行は {broken:,} 行です。</translation>
    </message>
    <message>
      <source>Offensive comments in Malayalam, in its own script, Roman script or both.</source>
      <translation>マラヤーラム語の攻撃的なコメント（固有の文字、ローマ字、その混在に対応）。</translation>
    </message>
    <message>
      <source>Offensive comments in Tamil, in its own script, Roman script or both.</source>
      <translation>タミル語の攻撃的なコメント（固有の文字、ローマ字、その混在に対応）。</translation>
    </message>
    <message>
      <source>Old (v{number})</source>
      <translation>旧（v{number}）</translation>
    </message>
    <message>
      <source>Old against new</source>
      <translation>新旧の比較</translation>
    </message>
    <message>
      <source>On the same spot-check rows as the result above.</source>
      <translation>上の結果と同じ、抜き取り検査の行での値です。</translation>
    </message>
    <message>
      <source>On your 1 checked row only</source>
      <translation>確認済み 1 行だけでの値です</translation>
    </message>
    <message>
      <source>On your held-out labels, so not the figures for your file.</source>
      <translation>学習に使わずに残したラベルでの値です。ファイル全体の値ではありません。</translation>
    </message>
    <message>
      <source>On your {count:,} checked rows only</source>
      <translation>確認済み {count:,} 行だけでの値です</translation>
    </message>
    <message>
      <source>Only a random sample can judge a model. Do a spot check, and the answer appears here.</source>
      <translation>モデルの良し悪しは、無作為に選んだ行でしか測れません。抜き取り検査をすると、ここに結果が表示されます。</translation>
    </message>
    <message>
      <source>Or take them from a column:</source>
      <translation>または列から取り込む:</translation>
    </message>
    <message>
      <source>Other languages in Roman script, such as Hindi, are not always noticed.</source>
      <translation>ローマ字で書かれた他の言語（ヒンディー語など）には気付かないことがあります。</translation>
    </message>
    <message>
      <source>Plain mentions of a caste, religion or gender, not flagged</source>
      <translation>カースト・宗教・性別に触れただけの文を検出しなかった割合</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>適合率</translation>
    </message>
    <message>
      <source>Precision {share}</source>
      <translation>適合率 {share}</translation>
    </message>
    <message>
      <source>Product reviews, positive or negative</source>
      <translation>商品レビュー (ポジティブかネガティブか)</translation>
    </message>
    <message>
      <source>Published for the shared task; we found no licence</source>
      <translation>共有タスク向けに公開。ライセンスは確認できていません</translation>
    </message>
    <message>
      <source>Random rows that no model learnt from. The thin line is the 95% interval.</source>
      <translation>どのモデルも学習していない無作為の行です。細い線は 95% 信頼区間です。</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>再現率</translation>
    </message>
    <message>
      <source>Recall {share}</source>
      <translation>再現率 {share}</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove {name} from this list? Projects that use it keep their own copy.</source>
      <translation>「{name}」を一覧から削除しますか？ 使用中のプロジェクトにはコピーが残ります。</translation>
    </message>
    <message>
      <source>Retrain</source>
      <translation>再学習</translation>
    </message>
    <message>
      <source>Retrain anyway</source>
      <translation>それでも再学習する</translation>
    </message>
    <message>
      <source>Retrained on the analyst's labels.</source>
      <translation>分析者が付けたラベルで再学習したモデルです。</translation>
    </message>
    <message>
      <source>Retraining</source>
      <translation>再学習中</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Rows that could not be classified, and have no label: {count:,}.</source>
      <translation>分類できず、ラベルのない行: {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows that the model cannot read, and is not sure of: {count:,}.</source>
      <translation>モデルが読めず、確信のない行: {count:,} 行。</translation>
    </message>
    <message>
      <source>Rows that you have labelled keep their labels ({labels}), and the new model learns those too.</source>
      <translation>すでに付けたラベル（{labels}）はそのまま残り、新しいモデルはそれらも学習します。</translation>
    </message>
    <message>
      <source>Rows with a label: {count:,}</source>
      <translation>ラベルのある行: {count:,} 行</translation>
    </message>
    <message>
      <source>Rows written to {name}: {count:,}.</source>
      <translation>{name} に {count:,} 行を書き出しました。</translation>
    </message>
    <message>
      <source>Same text, different labels</source>
      <translation>同じ本文で異なるラベル</translation>
    </message>
    <message>
      <source>Sarcasm, and reviews that praise one product to fault another, are often misread.</source>
      <translation>皮肉や、別の商品をほめて対象の商品をけなすレビューは、よく誤って判定されます。</translation>
    </message>
    <message>
      <source>Saved as “{name}”. In the other project, pick it under Choose a model.</source>
      <translation>「{name}」として保存しました。ほかのプロジェクトの「モデルを選ぶ」から使えます。</translation>
    </message>
    <message>
      <source>Saved from one of your projects</source>
      <translation>プロジェクトから保存したモデル</translation>
    </message>
    <message>
      <source>Saving the model</source>
      <translation>モデルを保存中</translation>
    </message>
    <message>
      <source>See the result</source>
      <translation>結果を見る</translation>
    </message>
    <message>
      <source>Sentiment of Japanese reviews and comments.</source>
      <translation>日本語のレビューやコメントの感情を判定します。</translation>
    </message>
    <message>
      <source>Show in the table</source>
      <translation>表で見る</translation>
    </message>
    <message>
      <source>Show rows:</source>
      <translation>行を表示:</translation>
    </message>
    <message>
      <source>Show the spot check</source>
      <translation>抜き取り検査を表示</translation>
    </message>
    <message>
      <source>Show them</source>
      <translation>表示する</translation>
    </message>
    <message>
      <source>Some of your labels are worth a second look.</source>
      <translation>見直したほうがよいラベルがあります。</translation>
    </message>
    <message>
      <source>Sources and their terms</source>
      <translation>データの出典と利用条件</translation>
    </message>
    <message>
      <source>Spot check</source>
      <translation>抜き取り検査</translation>
    </message>
    <message>
      <source>Spot-check rows that {version} gets wrong</source>
      <translation>{version} が誤った抜き取り検査の行</translation>
    </message>
    <message>
      <source>Start a spot check</source>
      <translation>抜き取り検査を始める</translation>
    </message>
    <message>
      <source>Starting word vectors</source>
      <translation>単語ベクトルの初期値</translation>
    </message>
    <message>
      <source>Suggestion</source>
      <translation>モデルの提案</translation>
    </message>
    <message>
      <source>Suits this file</source>
      <translation>このファイル向き</translation>
    </message>
    <message>
      <source>Sure before, changed now</source>
      <translation>確信があったのに変わった行</translation>
    </message>
    <message>
      <source>Take the suggestion</source>
      <translation>提案を採用</translation>
    </message>
    <message>
      <source>Tamil offensive comments</source>
      <translation>タミル語の攻撃的コメント</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>本文</translation>
    </message>
    <message>
      <source>The GPU failed, so the work goes on with the CPU.</source>
      <translation>GPU でエラーが起きたため、CPU で処理を続けます。</translation>
    </message>
    <message>
      <source>The chart was copied as a picture.</source>
      <translation>グラフを図としてコピーしました。</translation>
    </message>
    <message>
      <source>The curve appears once you have retrained. It shows whether more labels still help.</source>
      <translation>再学習するとグラフが表示されます。ラベルを増やす効果がまだあるかが分かります。</translation>
    </message>
    <message>
      <source>The curve needs a spot check and a retraining. It shows whether more labels still help.</source>
      <translation>抜き取り検査と再学習をするとグラフが表示されます。ラベルを増やす効果がまだあるかが分かります。</translation>
    </message>
    <message>
      <source>The few spot-check rows so far point this way. Finish the spot check to be sure.</source>
      <translation>ここまでの少数の検査結果による判断です。確かめるには、抜き取り検査を最後まで進めてください。</translation>
    </message>
    <message>
      <source>The first model for these labels</source>
      <translation>このラベルでの最初のモデルです</translation>
    </message>
    <message>
      <source>The model disputes 1 label</source>
      <translation>モデルと食い違うラベル 1 件</translation>
    </message>
    <message>
      <source>The model disputes {count:,} labels</source>
      <translation>モデルと食い違うラベル {count:,} 件</translation>
    </message>
    <message>
      <source>The model has learnt all your labels.</source>
      <translation>付けたラベルはすべて学習済みです。</translation>
    </message>
    <message>
      <source>The model labels every row that you have not. Your own labels stay as they are, and you can go back at any time in the Models tab.</source>
      <translation>まだラベルを付けていない行をモデルが判定します。ご自身で付けたラベルは変わらず、「モデル」タブでいつでも元に戻せます。</translation>
    </message>
    <message>
      <source>The model learnt from these rows before they were drawn. Retrain, and it is measured without them.</source>
      <translation>抽出した行を、モデルはすでに学習しています。これらの行を除いて再学習すると測定できます。「再学習」を押してください。</translation>
    </message>
    <message>
      <source>The model was saved as {name}.</source>
      <translation>モデルを {name} として保存しました。</translation>
    </message>
    <message>
      <source>The model's vocabulary holds words of your data, which may include names or other private words. It holds no rows.

Give the file only to people who may see that data.</source>
      <translation>モデルの語彙には、お手元のデータに出てくる単語が含まれます。人名などの非公開の語が入っていることもあります。行そのものは含まれません。

このファイルは、そのデータを見てもよい相手にだけ渡してください。</translation>
    </message>
    <message>
      <source>The new model changes many labels that the old one was sure of, so it is not switched on. A spot check will tell which is right.</source>
      <translation>前のモデルが確信していた判定が多く変わるため、新しいモデルには切り替えていません。どちらが正しいかは、抜き取り検査で分かります。</translation>
    </message>
    <message>
      <source>The new model is better on the spot check, and is switched on.</source>
      <translation>抜き取り検査で成績が上がったため、新しいモデルに切り替えました。</translation>
    </message>
    <message>
      <source>The new model is worse on the spot check, so it is not switched on.</source>
      <translation>抜き取り検査で成績が下がったため、新しいモデルには切り替えていません。</translation>
    </message>
    <message>
      <source>The present model will be switched off. You can go back to it in the Models tab.</source>
      <translation>現在のモデルは使われなくなります。「モデル」タブから元に戻せます。</translation>
    </message>
    <message>
      <source>The spot check has too few labels to tell the two models apart. The new one is switched on.</source>
      <translation>抜き取り検査の行が少なく、新旧の優劣は判断できません。新しいモデルに切り替えました。</translation>
    </message>
    <message>
      <source>The spot check is complete.</source>
      <translation>抜き取り検査が終わりました。</translation>
    </message>
    <message>
      <source>There are no labels of yours to check yet.</source>
      <translation>点検できるラベルがまだありません。</translation>
    </message>
    <message>
      <source>There are too few labels to check. Label at least {count} different texts.</source>
      <translation>点検するにはラベルが足りません。異なる本文 {count} 件以上にラベルを付けてください。</translation>
    </message>
    <message>
      <source>There are {count} different labels, and a model takes at most {limit}. Merge some, or check the column.</source>
      <translation>ラベルが {count} 種類ありますが、モデルが扱えるのは {limit} 種類までです。ラベルを統合するか、列を確認してください。</translation>
    </message>
    <message>
      <source>There can be at most {limit} labels, one for each number key.</source>
      <translation>ラベルは、数字キーに合わせて {limit} 個までです。</translation>
    </message>
    <message>
      <source>There is already a label {name}. Choose another name.</source>
      <translation>「{name}」というラベルはすでにあります。別の名前にしてください。</translation>
    </message>
    <message>
      <source>There is no earlier model to compare it with. A spot check tells how often it is right.</source>
      <translation>比較できる以前のモデルはありません。正解率は抜き取り検査で分かります。</translation>
    </message>
    <message>
      <source>There is no earlier model to compare it with. Correct its mistakes and retrain to improve it.</source>
      <translation>比較できる以前のモデルはありません。誤りを直して再学習すると改善できます。</translation>
    </message>
    <message>
      <source>There is no model {name}. Name a model's folder, or one of {names}.</source>
      <translation>{name} というモデルはありません。モデルのフォルダーか、{names} のいずれかを指定してください。</translation>
    </message>
    <message>
      <source>There is nothing to learn from yet. Label some rows outside the spot check, then retrain.</source>
      <translation>学習に使えるラベルがまだありません。抜き取り検査以外の行にラベルを付けてから、再学習してください。</translation>
    </message>
    <message>
      <source>These are not the figures for the whole file, unless you checked rows at random. A model also does better on rows that it has learnt from.</source>
      <translation>無作為に選んだ行でない限り、ファイル全体の値とは異なります。また、学習に使った行ではモデルの成績が高く出ます。</translation>
    </message>
    <message>
      <source>This computer has no {device} device. Choose auto or cpu.</source>
      <translation>このコンピューターには {device} デバイスがありません。auto か cpu を選んでください。</translation>
    </message>
    <message>
      <source>This is not the accuracy on your file: you chose these rows, so they are no random sample.</source>
      <translation>ファイル全体の正解率ではありません。ご自身で選んだ行であり、無作為の標本ではないためです。</translation>
    </message>
    <message>
      <source>This is the first model for these labels.</source>
      <translation>このラベルでの最初のモデルができました。</translation>
    </message>
    <message>
      <source>This project has no model yet. Label some rows and train one first.</source>
      <translation>このプロジェクトにはまだモデルがありません。先に行にラベルを付けて学習してください。</translation>
    </message>
    <message>
      <source>Threshold</source>
      <translation>しきい値</translation>
    </message>
    <message>
      <source>Too few labels to tell which is better</source>
      <translation>ラベルが少なく、優劣を判断できません</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>学習</translation>
    </message>
    <message>
      <source>Trained on the analyst's own labels.</source>
      <translation>分析者が決めた独自のラベルで学習したモデルです。</translation>
    </message>
    <message>
      <source>Training comments, labelled by its makers' annotators</source>
      <translation>学習用のコメント（作成元の注釈者がラベル付け）</translation>
    </message>
    <message>
      <source>Training reviews, labelled by their stars</source>
      <translation>学習用レビュー（星の数でラベル付け）</translation>
    </message>
    <message>
      <source>Training sentences, model-labelled</source>
      <translation>学習用の文（モデルがラベル付け）</translation>
    </message>
    <message>
      <source>Training text, model-written and model-labelled</source>
      <translation>学習用テキスト（モデルが作成・ラベル付け）</translation>
    </message>
    <message>
      <source>Training…</source>
      <translation>学習中…</translation>
    </message>
    <message>
      <source>Type over a name to rename it. Rows keep their labels through every change, and Undo takes back a renaming or a merge. The model gives a new label only after you have used it and retrained.</source>
      <translation>名前は直接書き換えられます。どの変更でも行のラベルは失われず、名前の変更と統合は「元に戻す」で取り消せます。追加したラベルは、行に付けて再学習するとモデルも使うようになります。</translation>
    </message>
    <message>
      <source>Use</source>
      <translation>使う</translation>
    </message>
    <message>
      <source>Use in another project</source>
      <translation>ほかのプロジェクトで使う</translation>
    </message>
    <message>
      <source>Use it anyway</source>
      <translation>それでも使う</translation>
    </message>
    <message>
      <source>Use my own labels…</source>
      <translation>独自のラベルを使う…</translation>
    </message>
    <message>
      <source>Use the original</source>
      <translation>元のモデルを使う</translation>
    </message>
    <message>
      <source>Use these labels</source>
      <translation>このラベルを使う</translation>
    </message>
    <message>
      <source>Use this version</source>
      <translation>このバージョンを使う</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>バージョン {number}</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>バージョン</translation>
    </message>
    <message>
      <source>Wait until the model's work has finished, or cancel it.</source>
      <translation>モデルの処理が終わるまで待つか、キャンセルしてください。</translation>
    </message>
    <message>
      <source>With the labels that your rows already have, that is more than {limit}. Merge those first, or name fewer.</source>
      <translation>すでに行に付いているラベルと合わせると {limit} 個を超えます。先にそれらを統合するか、数を減らしてください。</translation>
    </message>
    <message>
      <source>Without a spot check there is no telling yet whether the new model is better. It agrees with the old one where that was sure, and is switched on.</source>
      <translation>新しいモデルに切り替えました。前のモデルが確信していた判定はほぼ保たれています。良くなったかどうかは、抜き取り検査をすると分かります。</translation>
    </message>
    <message>
      <source>Word features and highlights</source>
      <translation>単語の特徴量とハイライト</translation>
    </message>
    <message>
      <source>Worse than before</source>
      <translation>前より悪くなりました</translation>
    </message>
    <message>
      <source>You or the model use this label. Merge it into another instead.</source>
      <translation>このラベルは行またはモデルで使われています。削除せず、ほかのラベルに統合してください。</translation>
    </message>
    <message>
      <source>You said</source>
      <translation>付けたラベル</translation>
    </message>
    <message>
      <source>YouTube comments, macro F1</source>
      <translation>YouTube のコメント（マクロ F1）</translation>
    </message>
    <message>
      <source>Your label</source>
      <translation>付けたラベル</translation>
    </message>
    <message>
      <source>Your labels look consistent: none is disputed.</source>
      <translation>点検の結果、気になるラベルはありませんでした。</translation>
    </message>
    <message>
      <source>Your own labels</source>
      <translation>独自のラベル</translation>
    </message>
    <message>
      <source>d MMM yyyy, HH:mm</source>
      <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
      <source>e.g. delivery</source>
      <translation>例: 配送</translation>
    </message>
    <message>
      <source>e.g. price</source>
      <translation>例: 価格</translation>
    </message>
    <message>
      <source>e.g. quality</source>
      <translation>例: 品質</translation>
    </message>
    <message>
      <source>sentdesk models</source>
      <translation>sentdesk のモデル</translation>
    </message>
    <message>
      <source>{column} does not hold labels: it needs 2 to {limit} different short values. Choose another column.</source>
      <translation>「{column}」はラベルの列として使えません。短い値が2～{limit}種類入った列を選んでください。</translation>
    </message>
    <message>
      <source>{count:,} checked</source>
      <translation>確認済み {count:,} 行</translation>
    </message>
    <message>
      <source>{count:,} rows have the same text as another, and a different label</source>
      <translation>本文が同じなのにラベルが異なる行 {count:,} 行</translation>
    </message>
    <message>
      <source>{low:.0%} to {high:.0%}</source>
      <translation>{low:.0%}～{high:.0%}</translation>
    </message>
    <message>
      <source>{model} said</source>
      <translation>{model}の判定</translation>
    </message>
    <message>
      <source>{name} cannot be deleted. Close any program that uses it.</source>
      <translation>{name} を削除できません。使用中のプログラムを閉じてください。</translation>
    </message>
    <message>
      <source>{name} cannot be opened. It may have been moved or deleted.</source>
      <translation>{name} を開けません。移動または削除された可能性があります。</translation>
    </message>
    <message>
      <source>{name} is not a sentdesk model, or is damaged. Copy or train it again.</source>
      <translation>{name} は sentdesk のモデルではないか、壊れています。コピーし直すか、もう一度学習してください。</translation>
    </message>
    <message>
      <source>{name} is too large to be a sentdesk model. Choose another file.</source>
      <translation>{name} は sentdesk のモデルとしては大きすぎます。別のファイルを選んでください。</translation>
    </message>
    <message>
      <source>{name} was made by a newer sentdesk. Update sentdesk to use it.</source>
      <translation>{name} は新しいバージョンの sentdesk で作られています。sentdesk を更新してください。</translation>
    </message>
    <message>
      <source>{note} Rows that a version learnt from before they were drawn are left out.</source>
      <translation>{note}抽出前に学習に使われた行は除いています。</translation>
    </message>
    <message>
      <source>{note} Where you corrected the old model, it is wrong by definition.</source>
      <translation>{note}修正した行では、前のモデルは必ず不正解になります。</translation>
    </message>
    <message>
      <source>{state} {verdict}.</source>
      <translation>{state}{verdict}。</translation>
    </message>
    <message>
      <source>{tally} A gap this small can be chance. A larger spot check would tell.</source>
      <translation>{tally}この程度の差は偶然でも生じます。検査する行を増やすと判断しやすくなります。</translation>
    </message>
    <message>
      <source>{tally} That is unlikely to be chance.</source>
      <translation>{tally}偶然とは考えにくい差です。</translation>
    </message>
    <message>
      <source>{untold} There is no sign of harm: it changes {flipped:,} of {sure:,} sampled rows that the old model was sure of.</source>
      <translation>{untold}悪化の兆しはありません。前のモデルが確信していた行から選んだ {sure:,} 行のうち、判定が変わったのは {flipped:,} 行です。</translation>
    </message>
    <message>
      <source>{value:.0%} (likely {span})</source>
      <translation>{value:.0%}（推定範囲 {span}）</translation>
    </message>
    <message>
      <source>{version} is in use.</source>
      <translation>{version} を使用中です。</translation>
    </message>
    <message>
      <source>{version} was held back.</source>
      <translation>{version} は保留しました。</translation>
    </message>
  </context>
</TS>
