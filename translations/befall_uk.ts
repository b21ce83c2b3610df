<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk_UA" sourcelanguage="en_US">
<context>
    <name>AddMenu</name>
    <message>
        <source>New event</source>
        <translation>Нова подія</translation>
    </message>
    <message>
        <source>a follow-up</source>
        <translation>продовження</translation>
    </message>
    <message>
        <source>Existing event…</source>
        <translation>Наявна подія…</translation>
    </message>
    <message>
        <source>Which event follows?</source>
        <translation>Яка подія йде далі?</translation>
    </message>
</context>
<context>
    <name>Alternatives</name>
    <message>
        <source>Set aside in an import</source>
        <translation>Відкладено під час імпорту</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Узяти цей</translation>
    </message>
    <message>
        <source>The present translation is set aside in its place</source>
        <translation>Натомість буде відкладено теперішній переклад</translation>
    </message>
    <message>
        <source>Forget this text</source>
        <translation>Забути цей текст</translation>
    </message>
</context>
<context>
    <name>AmountBox</name>
    <message>
        <source>Amount</source>
        <translation>Кількість</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Take the amount from a value</source>
        <translation>Узяти кількість зі значення</translation>
    </message>
</context>
<context>
    <name>ArithmeticRow</name>
    <message>
        <source>times</source>
        <translation>помножити</translation>
    </message>
    <message>
        <source>divided by</source>
        <translation>поділити на</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>плюс</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>мінус</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Як</translation>
    </message>
</context>
<context>
    <name>BalanceTests</name>
    <message>
        <source>Add a balance test</source>
        <translation>Додати тест балансу</translation>
    </message>
    <message>
        <source>Balance tests</source>
        <translation>Тести балансу</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>Replay a run with the opposite result</source>
        <translation>Відтворити проходження, що йому суперечить</translation>
    </message>
    <message>
        <source>Edit the test</source>
        <translation>Змінити тест</translation>
    </message>
    <message>
        <source>Say what should hold in most runs, such as that some money is left at the end, and see at once when an edit breaks it.</source>
        <translation>Укажіть, що має справджуватися в більшості проходжень, наприклад, що наприкінці лишаються гроші, і одразу бачте, коли правка це ламає.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Pick: %1</source>
        <translation>Виберіть: %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Дошка</translation>
    </message>
    <message>
        <source>Colour by a field</source>
        <translation>Розфарбувати за полем</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Показати журнал</translation>
    </message>
    <message>
        <source>Show values, people and things</source>
        <translation>Показати значення, осіб і речі</translation>
    </message>
</context>
<context>
    <name>BranchRow</name>
    <message>
        <source>default</source>
        <translation>типовий</translation>
    </message>
</context>
<context>
    <name>BranchesForm</name>
    <message>
        <source>Add a choice</source>
        <translation>Додати вибір</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Варіанти вибору</translation>
    </message>
    <message>
        <source>How long the player has to answer. Then the default is taken.</source>
        <translation>Скільки часу гравець має на відповідь. Потім спрацьовує типовий вибір.</translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation>Термін</translation>
    </message>
    <message>
        <source>While this condition holds nobody is asked, and a choice is taken by weight.</source>
        <translation>Поки ця умова виконується, гравця не питають, а вибір робиться за вагою.</translation>
    </message>
    <message>
        <source>Automatic if</source>
        <translation>Авто, якщо</translation>
    </message>
    <message>
        <source>Add an outcome</source>
        <translation>Додати наслідок</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Наслідки</translation>
    </message>
    <message>
        <source>How long until an outcome is picked.</source>
        <translation>Скільки часу мине, доки визначиться наслідок.</translation>
    </message>
    <message>
        <source>Known after</source>
        <translation>Відомо через</translation>
    </message>
    <message>
        <source>Back to a question, or on to another card of this event. You can also drag a wire to that card.</source>
        <translation>Назад до питання або далі до іншої картки цієї події. Можна також протягнути лінію до тієї картки.</translation>
    </message>
    <message>
        <source>Then go to</source>
        <translation>Потім перейти до</translation>
    </message>
    <message>
        <source>Nowhere: it ends here</source>
        <translation>Нікуди: тут кінець</translation>
    </message>
    <message>
        <source>The player picks one of these.</source>
        <translation>Гравець обирає одне з цього.</translation>
    </message>
    <message>
        <source>Chance picks one of these.</source>
        <translation>Випадок обирає одне з цього.</translation>
    </message>
    <message>
        <source>No card of this event has these words. To start another event, add it under Effects.</source>
        <translation>У жодній картці цієї події немає цих слів. Щоб почати іншу подію, додайте її в розділі «Ефекти».</translation>
    </message>
</context>
<context>
    <name>BulkEditor</name>
    <message>
        <source>They differ</source>
        <translation>Різні</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>Вибрано: %n</numerusform>
            <numerusform>Вибрано: %n</numerusform>
            <numerusform>Вибрано: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублювати</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message numerus="yes">
        <source>For %n event(s)</source>
        <translation>
            <numerusform>Для %n події</numerusform>
            <numerusform>Для %n подій</numerusform>
            <numerusform>Для %n подій</numerusform>
        </translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Пул</translation>
    </message>
    <message>
        <source>New group “%1”</source>
        <translation>Нова група «%1»</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Перерва</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вага</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>Happens only once (some do)</source>
        <translation>Стається лише раз (не всі)</translation>
    </message>
    <message>
        <source>Happens only once</source>
        <translation>Стається лише раз</translation>
    </message>
    <message>
        <source>Type a tag, then Enter</source>
        <translation>Введіть мітку, тоді Enter</translation>
    </message>
    <message>
        <source>Tags that all have</source>
        <translation>Спільні мітки</translation>
    </message>
    <message>
        <source>Type a condition, then Enter</source>
        <translation>Введіть умову, тоді Enter</translation>
    </message>
    <message>
        <source>Conditions that all have</source>
        <translation>Спільні умови</translation>
    </message>
    <message>
        <source>Type an effect, then Enter</source>
        <translation>Введіть ефект, тоді Enter</translation>
    </message>
    <message>
        <source>Effects that all have</source>
        <translation>Спільні ефекти</translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>хід</numerusform>
            <numerusform>ходи</numerusform>
            <numerusform>ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Стан</translation>
    </message>
</context>
<context>
    <name>CalendarSelect</name>
    <message>
        <source>A season</source>
        <translation>Пора року</translation>
    </message>
    <message>
        <source>four to a year</source>
        <translation>чотири на рік</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>twelve to a year</source>
        <translation>дванадцять на рік</translation>
    </message>
    <message>
        <source>Only a turn</source>
        <translation>Просто хід</translation>
    </message>
    <message>
        <source>no calendar</source>
        <translation>без календаря</translation>
    </message>
    <message>
        <source>One turn is</source>
        <translation>Один хід</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>Cut</source>
        <translation>Вирізати</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублювати</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Вибрати все</translation>
    </message>
    <message>
        <source>Rename its id</source>
        <translation>Перейменувати id</translation>
    </message>
    <message>
        <source>Move to group…</source>
        <translation>Перенести в групу…</translation>
    </message>
    <message>
        <source>Fire now</source>
        <translation>Запустити</translation>
    </message>
    <message>
        <source>Add what follows…</source>
        <translation>Додати продовження…</translation>
    </message>
    <message>
        <source>Reconnect…</source>
        <translation>Перез’єднати…</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Розкласти</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Збільшити</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Зменшити</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показати все</translation>
    </message>
    <message>
        <source>Move to which group?</source>
        <translation>У яку групу перенести?</translation>
    </message>
    <message>
        <source>New group “%1”</source>
        <translation>Нова група «%1»</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Коментар</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>only once</source>
        <translation>лише раз</translation>
    </message>
    <message>
        <source>once in %1</source>
        <translation>раз на %1</translation>
    </message>
    <message>
        <source>default</source>
        <translation>типовий</translation>
    </message>
    <message>
        <source>stays open</source>
        <translation>не закриває</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>приховано</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>наступного ходу</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>через %1</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>по-різному</translation>
    </message>
    <message>
        <source>last resort</source>
        <translation>останній вихід</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>таємне</translation>
    </message>
    <message numerus="yes">
        <source>%n wording(s)</source>
        <translation>
            <numerusform>%n формулювання</numerusform>
            <numerusform>%n формулювання</numerusform>
            <numerusform>%n формулювань</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CastList</name>
    <message>
        <source>Add a role</source>
        <translation>Додати роль</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Whoever scores highest is tried first. Without it, chance decides.</source>
        <translation>Першим пробують того, в кого це значення найбільше. Якщо порожньо, вирішує випадок.</translation>
    </message>
    <message>
        <source>Best by</source>
        <translation>Кращий за</translation>
    </message>
    <message>
        <source>anyone</source>
        <translation>будь-хто</translation>
    </message>
    <message>
        <source>May stay empty if nobody fits</source>
        <translation>Може бути порожня, якщо нікого немає</translation>
    </message>
    <message>
        <source>Who fits</source>
        <translation>Хто підходить</translation>
    </message>
    <message>
        <source>The name that formulas and texts use. Renaming follows every use.</source>
        <translation>Назва для формул і текстів. Перейменування змінює її всюди.</translation>
    </message>
    <message>
        <source>Is a</source>
        <translation>Це</translation>
    </message>
</context>
<context>
    <name>CauseFinder</name>
    <message>
        <source>leads to it</source>
        <translation>веде сюди</translation>
    </message>
</context>
<context>
    <name>Causes</name>
    <message>
        <source>%1 · %2 of players see it</source>
        <translation>%1 · бачать %2 гравців</translation>
    </message>
    <message>
        <source>What it depends on</source>
        <translation>Від чого залежить</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>New group “%1”</source>
        <translation>Нова група «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Enter sets it for %n event(s).</source>
        <translation>
            <numerusform>Enter задасть це для %n події.</numerusform>
            <numerusform>Enter задасть це для %n подій.</numerusform>
            <numerusform>Enter задасть це для %n подій.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChanceRow</name>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>решта</translation>
    </message>
    <message>
        <source>How likely it is, each time that its conditions hold.</source>
        <translation>Наскільки це ймовірно щоразу, коли умови виконано.</translation>
    </message>
</context>
<context>
    <name>ChangesPane</name>
    <message>
        <source>Changes since</source>
        <translation>Зміни після</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Порівняти з</translation>
    </message>
    <message>
        <source>Compare with a project’s folder</source>
        <translation>Порівняти з текою проєкту</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Порівнюю…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation>
            <numerusform>%Ln зміна</numerusform>
            <numerusform>%Ln зміни</numerusform>
            <numerusform>%Ln змін</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up merging</source>
        <translation>Налаштувати злиття</translation>
    </message>
    <message>
        <source>Lets git join two people’s changes to one file, unless both changed the same field</source>
        <translation>Git зможе поєднати зміни двох людей в одному файлі, якщо вони не змінили те саме поле</translation>
    </message>
    <message>
        <source>Compare the forecast</source>
        <translation>Порівняти прогноз</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрити (Esc)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Зміни</translation>
    </message>
    <message>
        <source>Take this change back</source>
        <translation>Скасувати цю зміну</translation>
    </message>
    <message>
        <source>Nothing differs. Pick an earlier version to see what has changed since.</source>
        <translation>Відмінностей немає. Виберіть давнішу версію, щоб побачити, що змінилося відтоді.</translation>
    </message>
</context>
<context>
    <name>ChartCard</name>
    <message>
        <source>Remove this chart</source>
        <translation>Прибрати цей графік</translation>
    </message>
</context>
<context>
    <name>ChartGrid</name>
    <message>
        <source>Playing…</source>
        <translation>Триває гра…</translation>
    </message>
    <message>
        <source>No variable changes yet. Give an event an effect, and its chart appears here.</source>
        <translation>Жодна змінна ще не змінюється. Дайте події ефект, і тут з’явиться графік.</translation>
    </message>
</context>
<context>
    <name>ChoiceList</name>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Додати вибір</translation>
    </message>
</context>
<context>
    <name>ChoicesCard</name>
    <message>
        <source>Pick what a player wants the most of. Each bar is what always taking that choice gains, with the same luck.</source>
        <translation>Оберіть, чого гравець хоче якнайбільше. Кожна смуга — що дає цей вибір, якщо робити його завжди, за тієї самої вдачі.</translation>
    </message>
    <message>
        <source>Do the choices matter?</source>
        <translation>Чи мають вибори значення?</translation>
    </message>
    <message>
        <source>Pick a goal</source>
        <translation>Оберіть мету</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>If always taken</source>
        <translation>Якщо обирати завжди</translation>
    </message>
    <message>
        <source>Gain at the end, against “%1”</source>
        <translation>Виграш наприкінці проти «%1»</translation>
    </message>
    <message>
        <source>Show a playthrough in which it is always taken</source>
        <translation>Показати проходження, у якому це обирають завжди</translation>
    </message>
</context>
<context>
    <name>CodeLine</name>
    <message>
        <source>Remember a value</source>
        <translation>Запам’ятати значення</translation>
    </message>
    <message>
        <source>Run a formula</source>
        <translation>Виконати формулу</translation>
    </message>
    <message>
        <source>Cancel an event</source>
        <translation>Скасувати подію</translation>
    </message>
    <message>
        <source>Draw from a pool</source>
        <translation>Витягти з пулу</translation>
    </message>
    <message>
        <source>Repeat for each</source>
        <translation>Повторити для кожного</translation>
    </message>
    <message>
        <source>Send a signal to the game</source>
        <translation>Надіслати сигнал грі</translation>
    </message>
    <message>
        <source>End the playthrough</source>
        <translation>Завершити проходження</translation>
    </message>
    <message>
        <source>Holds now</source>
        <translation>Зараз виконується</translation>
    </message>
    <message>
        <source>Does not hold now</source>
        <translation>Зараз не виконується</translation>
    </message>
    <message>
        <source>What changes?</source>
        <translation>Що змінити?</translation>
    </message>
    <message>
        <source>What is tested?</source>
        <translation>Що перевірити?</translation>
    </message>
    <message>
        <source>Write a formula…</source>
        <translation>Написати формулу…</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Як</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Type an effect</source>
        <translation>Введіть ефект</translation>
    </message>
    <message>
        <source>Type a condition</source>
        <translation>Введіть умову</translation>
    </message>
    <message>
        <source>Edit as a formula</source>
        <translation>Редагувати як формулу</translation>
    </message>
    <message>
        <source>Edit with pickers</source>
        <translation>Редагувати списками</translation>
    </message>
    <message>
        <source>Edit as a formula, move or remove</source>
        <translation>Редагувати як формулу, перемістити чи вилучити</translation>
    </message>
    <message>
        <source>Take “%1” as a formula</source>
        <translation>Узяти «%1» як формулу</translation>
    </message>
    <message>
        <source>If … then …</source>
        <translation>Якщо … то …</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Лише якщо…</translation>
    </message>
    <message>
        <source>A fixed amount</source>
        <translation>Стала кількість</translation>
    </message>
    <message>
        <source>A random amount</source>
        <translation>Випадкова кількість</translation>
    </message>
    <message>
        <source>Make a person or thing</source>
        <translation>Створити особу чи річ</translation>
    </message>
    <message>
        <source>Remove a person or thing</source>
        <translation>Прибрати особу чи річ</translation>
    </message>
    <message>
        <source>At least one of these</source>
        <translation>Хоча б одне з цього</translation>
    </message>
    <message>
        <source>No calculation</source>
        <translation>Без обчислення</translation>
    </message>
    <message>
        <source>Calculate the amount</source>
        <translation>Обчислити кількість</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>Або…</translation>
    </message>
    <message>
        <source>If nobody may fit, or the text names them, a role under Cast is the safer way: the event then waits for somebody.</source>
        <translation>Якщо може не знайтися нікого або текст називає цю особу, надійніше додати роль: тоді подія чекатиме, доки хтось підійде.</translation>
    </message>
</context>
<context>
    <name>CodeList</name>
    <message>
        <source>Add an effect</source>
        <translation>Додати ефект</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Додати умову</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>New project…</source>
        <translation>Новий проєкт…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>Експорт пакета</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Закрити проєкт</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Скасувати: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Повторити: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>New event…</source>
        <translation>Нова подія…</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Новий хід</translation>
    </message>
    <message>
        <source>Play 10 turns</source>
        <translation>Зіграти 10 ходів</translation>
    </message>
    <message>
        <source>Start the preview again</source>
        <translation>Почати перегляд знову</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Швидкий перехід</translation>
    </message>
    <message>
        <source>Find and replace in texts</source>
        <translation>Пошук і заміна в текстах</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Уперед</translation>
    </message>
    <message>
        <source>Event view</source>
        <translation>Подія</translation>
    </message>
    <message>
        <source>Map view</source>
        <translation>Мапа</translation>
    </message>
    <message>
        <source>Table view</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Налаштування…</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Проєкт</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Перегляд</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Редагування</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Перехід</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Полотно</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Додати мову</translation>
    </message>
    <message>
        <source>Import translations</source>
        <translation>Імпорт перекладів</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Чому ні?</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Зберегти як…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Зміни</translation>
    </message>
    <message>
        <source>Readable script…</source>
        <translation>Сценарій для читання…</translation>
    </message>
    <message>
        <source>Export a spreadsheet…</source>
        <translation>Експорт у таблицю…</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Імпорт із таблиці…</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поділитися</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Script view</source>
        <translation>Подія як текст</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Коментарі</translation>
    </message>
    <message>
        <source>Play-test page…</source>
        <translation>Сторінка для тестування…</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Відкрити запис…</translation>
    </message>
</context>
<context>
    <name>CommentItem</name>
    <message>
        <source>%1 · on a string, %2</source>
        <translation>%1 · до рядка, %2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Delete this reply</source>
        <translation>Видалити цю відповідь</translation>
    </message>
    <message>
        <source>Delete this comment and its replies</source>
        <translation>Видалити цей коментар із відповідями</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Відповісти</translation>
    </message>
</context>
<context>
    <name>CommentMark</name>
    <message>
        <source>Has a comment</source>
        <translation>Має коментар</translation>
    </message>
</context>
<context>
    <name>CommentSection</name>
    <message>
        <source>Comments</source>
        <translation>Коментарі</translation>
    </message>
    <message>
        <source>Show those that are done: %1</source>
        <translation>Показати завершені: %1</translation>
    </message>
    <message>
        <source>Ask or tell your team something</source>
        <translation>Запитайте чи скажіть щось команді</translation>
    </message>
    <message>
        <source>Ask the designer, or tell your team something</source>
        <translation>Запитайте дизайнера або напишіть щось команді</translation>
    </message>
</context>
<context>
    <name>CommentsPane</name>
    <message>
        <source>Comments</source>
        <translation>Коментарі</translation>
    </message>
    <message>
        <source>Show those that are done: %1</source>
        <translation>Показати завершені: %1</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрити (Esc)</translation>
    </message>
    <message>
        <source>No open comments. Write one in the form of a card, or beside a string.</source>
        <translation>Відкритих коментарів немає. Напишіть його у формі картки або біля рядка.</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>What follows</source>
        <translation>Продовження</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Нова подія</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успіх</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>Невдача</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Так</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ні</translation>
    </message>
    <message>
        <source>New choice</source>
        <translation>Новий вибір</translation>
    </message>
    <message>
        <source>New outcome</source>
        <translation>Новий наслідок</translation>
    </message>
    <message>
        <source>New variable</source>
        <translation>Нова змінна</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Новий сценарій</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Перше</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Нове значення</translation>
    </message>
    <message>
        <source>New field</source>
        <translation>Нове поле</translation>
    </message>
    <message>
        <source>State of turn %1</source>
        <translation>Стан на ході %1</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Нова властивість</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Щоходу</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Кінець</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новий гравець</translation>
    </message>
</context>
<context>
    <name>DeleteSheet</name>
    <message>
        <source>Delete %1, though it is in use?</source>
        <translation>Видалити %1, хоча це використовується?</translation>
    </message>
    <message>
        <source>These will have errors until you change them:

%1</source>
        <translation>Тут будуть помилки, доки ви їх не виправите:

%1</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Залишити</translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation>Усе одно видалити</translation>
    </message>
</context>
<context>
    <name>DismissSheet</name>
    <message>
        <source>Dismiss</source>
        <translation>Відхилити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Dismiss this warning here</source>
        <translation>Відхилити це попередження тут</translation>
    </message>
    <message>
        <source>Why does it not matter? Your team will see this.</source>
        <translation>Чому це не має значення? Це побачить ваша команда.</translation>
    </message>
</context>
<context>
    <name>DurationRow</name>
    <message>
        <source>never</source>
        <translation>ніколи</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Одиниця</translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>хід</numerusform>
            <numerusform>ходи</numerusform>
            <numerusform>ходів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>year(s)</source>
        <translation>
            <numerusform>рік</numerusform>
            <numerusform>роки</numerusform>
            <numerusform>років</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EffectBlock</name>
    <message>
        <source>For each</source>
        <translation>Для кожного</translation>
    </message>
    <message>
        <source>What each is called here</source>
        <translation>Як тут зветься кожен</translation>
    </message>
    <message>
        <source>If all of these hold</source>
        <translation>Якщо все це виконується</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Зробити</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>То</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Інакше</translation>
    </message>
</context>
<context>
    <name>EncodingSelect</name>
    <message>
        <source>The encoding “%1”</source>
        <translation>Кодування «%1»</translation>
    </message>
    <message>
        <source>Which encoding has it?</source>
        <translation>Яке це кодування?</translation>
    </message>
</context>
<context>
    <name>EndingsCard</name>
    <message>
        <source>How does it end for each player?</source>
        <translation>Чим це закінчується для кожного гравця?</translation>
    </message>
    <message>
        <source>No playthrough has ended within these turns.</source>
        <translation>За ці ходи не закінчилося жодне проходження.</translation>
    </message>
</context>
<context>
    <name>EntityRow</name>
    <message>
        <source>Its id, its picture and all its values</source>
        <translation>Її id, малюнок і всі значення</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублювати</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Is a</source>
        <translation>Це</translation>
    </message>
    <message>
        <source>Its sort, which decides the fields that it has.</source>
        <translation>Різновид, від якого залежить, які є поля.</translation>
    </message>
</context>
<context>
    <name>EntitySheet</name>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Copy these rows, for a spreadsheet</source>
        <translation>Копіювати ці рядки для електронної таблиці</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Show other columns</source>
        <translation>Показати інші стовпці</translation>
    </message>
    <message>
        <source>None yet. Add one with +, or paste a list of names.</source>
        <translation>Поки немає. Додайте кнопкою + або вставте список імен.</translation>
    </message>
    <message>
        <source>Add a person or thing</source>
        <translation>Додати особу чи річ</translation>
    </message>
    <message>
        <source>Those that exist when this scenario starts.</source>
        <translation>Ті, що існують на початку цього сценарію.</translation>
    </message>
    <message>
        <source>People and things</source>
        <translation>Особи й речі</translation>
    </message>
    <message>
        <source>Add rows from a spreadsheet, or a list of names. A row with a known name changes that one.</source>
        <translation>Додати рядки з таблиці або список імен. Рядок із відомим іменем змінює того, хто його має.</translation>
    </message>
    <message>
        <source>Nobody and nothing has these words.</source>
        <translation>Ніхто й ніщо не має цих слів.</translation>
    </message>
</context>
<context>
    <name>EnumForm</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Columns of data</source>
        <translation>Стовпці даних</translation>
    </message>
    <message>
        <source>A column gives each value a constant, as in hero.class.range.</source>
        <translation>Стовпець задає кожному значенню сталу, як-от hero.class.range.</translation>
    </message>
    <message>
        <source>A list of named values, such as traits or unit classes. Each can carry data.</source>
        <translation>Список названих значень, як-от риси чи класи військ. Кожне може мати дані.</translation>
    </message>
    <message>
        <source>Facts that each value of the list has, such as the rank of a title.</source>
        <translation>Дані, які має кожне значення списку, як-от ранг титулу.</translation>
    </message>
</context>
<context>
    <name>EnumValues</name>
    <message>
        <source>Add a value</source>
        <translation>Додати значення</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Give it a colour on the board</source>
        <translation>Задати колір на дошці</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Колір</translation>
    </message>
    <message>
        <source>Give it a picture</source>
        <translation>Додати малюнок</translation>
    </message>
</context>
<context>
    <name>EventCanvas</name>
    <message>
        <source>Cards of %1</source>
        <translation>Картки події «%1»</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>the player decides</source>
        <translation>вирішує гравець</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Наслідок</translation>
    </message>
    <message>
        <source>chance decides</source>
        <translation>вирішує випадок</translation>
    </message>
    <message>
        <source>Drag from + to add a card. Shift+drag selects several.</source>
        <translation>Тягніть від +, щоб додати картку, або з Shift, щоб вибрати кілька.</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Розкласти</translation>
    </message>
    <message>
        <source>Lay the cards out afresh (Ctrl+T)</source>
        <translation>Розкласти картки наново (Ctrl+T)</translation>
    </message>
    <message>
        <source>What should it follow?</source>
        <translation>Після чого це має йти?</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Тексти</translation>
    </message>
    <message>
        <source>Show each card’s text on the card</source>
        <translation>Показувати текст кожної картки на ній самій</translation>
    </message>
</context>
<context>
    <name>EventGrid</name>
    <message>
        <source>Event</source>
        <translation>Подія</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Пул</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вага</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Перерва</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Раз</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Мітки</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln подія</numerusform>
            <numerusform>%Ln події</numerusform>
            <numerusform>%Ln подій</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>Сортувати за стовпцем «%1»</translation>
    </message>
    <message>
        <source>Table of events</source>
        <translation>Таблиця подій</translation>
    </message>
    <message>
        <source>No event has these words.</source>
        <translation>Немає подій із такими словами.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Умови</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Ефекти</translation>
    </message>
    <message>
        <source>Show texts, conditions and effects</source>
        <translation>Показати тексти, умови й наслідки</translation>
    </message>
</context>
<context>
    <name>EventTree</name>
    <message>
        <source>later</source>
        <translation>згодом</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>через %1</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>одразу</translation>
    </message>
    <message>
        <source>if…, %1</source>
        <translation>якщо…, %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ніколи</translation>
    </message>
    <message>
        <source>back</source>
        <translation>назад</translation>
    </message>
    <message>
        <source>on</source>
        <translation>далі</translation>
    </message>
</context>
<context>
    <name>EventsPane</name>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>New event (Ctrl+N)</source>
        <translation>Нова подія (Ctrl+N)</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Події</translation>
    </message>
    <message>
        <source>No event has these words.</source>
        <translation>Немає подій із такими словами.</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>не було</translation>
    </message>
    <message>
        <source>Show only events of one status</source>
        <translation>Показати лише події в одному стані</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Усі</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Готова</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Чернетка</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимкнена</translation>
    </message>
    <message>
        <source>No events yet. The + button adds one.</source>
        <translation>Подій ще немає. Кнопка + додає нову.</translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>The project has errors: %1. A game could not play it, so fix them first.</source>
        <translation>Помилок у проєкті: %1. Гра не зможе його відтворити, тож спершу виправте їх.</translation>
    </message>
    <message>
        <source>Unless the game picks another scenario, it starts from “%1”, the first by id.</source>
        <translation>Якщо гра не вибере іншого сценарію, вона почнеться з «%1», першого за id.</translation>
    </message>
    <message>
        <source>Export pack</source>
        <translation>Експорт пакета</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Show the errors</source>
        <translation>Показати помилки</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>Where the pack goes</source>
        <translation>Куди записати пакет</translation>
    </message>
    <message>
        <source>Copy the pictures beside it</source>
        <translation>Скопіювати зображення поруч</translation>
    </message>
    <message>
        <source>One file that your game plays.</source>
        <translation>Один файл, який відтворює ваша гра.</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Мови</translation>
    </message>
    <message>
        <source>Players’ saves</source>
        <translation>Збереження гравців</translation>
    </message>
    <message>
        <source>The released pack, if it is not the file above</source>
        <translation>Випущений пакет, якщо це не файл угорі</translation>
    </message>
    <message>
        <source>Keep the stand-in pools (%1) and their events, so that it plays as the preview does</source>
        <translation>Залишити пули-замінники (%1) та їхні події, щоб гра йшла, як у перегляді</translation>
    </message>
    <message numerus="yes">
        <source>The project has %n warning(s).</source>
        <translation>
            <numerusform>У проєкті %n попередження.</numerusform>
            <numerusform>У проєкті %n попередження.</numerusform>
            <numerusform>У проєкті %n попереджень.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n balance test(s) fail</source>
        <translation>
            <numerusform>Не пройдено %n тест балансу</numerusform>
            <numerusform>Не пройдено %n тести балансу</numerusform>
            <numerusform>Не пройдено %n тестів балансу</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting replaces that file, and keeps it beside the new one until the next export. If players have it, keep a lasting copy, and name the copy here.</source>
        <translation>Експорт замінить цей файл і залишить його поряд із новим до наступного експорту. Якщо він є в гравців, зробіть постійну копію та вкажіть її тут.</translation>
    </message>
    <message numerus="yes">
        <source>Keep the %n draft(s)</source>
        <translation>
            <numerusform>Залишити %n чернетку</numerusform>
            <numerusform>Залишити %n чернетки</numerusform>
            <numerusform>Залишити %n чернеток</numerusform>
        </translation>
    </message>
    <message>
        <source>The drafts stay out, since some have errors</source>
        <translation>Чернетки не ввійдуть, бо деякі мають помилки</translation>
    </message>
</context>
<context>
    <name>ExportStringsSheet</name>
    <message>
        <source>Exported to %1</source>
        <translation>Експортовано до %1</translation>
    </message>
    <message>
        <source>Export strings</source>
        <translation>Експорт рядків</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Книга</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>In the project’s folder, unless you give a full path.</source>
        <translation>У теці проєкту, якщо не вказано повний шлях.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>There is already a file of that name. Replace it, or give another name.</source>
        <translation>Файл із такою назвою вже є. Замініть його або вкажіть іншу назву.</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>Замінити файл</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Рядки</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Увесь проєкт</translation>
    </message>
    <message>
        <source>Only what is new, changed or a draft</source>
        <translation>Лише нове, змінене та чернетки</translation>
    </message>
    <message>
        <source>Only the glossary</source>
        <translation>Лише глосарій</translation>
    </message>
</context>
<context>
    <name>ExtrasForm</name>
    <message>
        <source>Filing</source>
        <translation>Упорядкування</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>New group “%1”</source>
        <translation>Нова група «%1»</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Мітки</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Нотатка</translation>
    </message>
    <message>
        <source>For you and your team</source>
        <translation>Для вас і вашої команди</translation>
    </message>
    <message>
        <source>Handed to the game untouched: a word, a number or any JSON.</source>
        <translation>Передається грі без змін: слово, число чи будь-який JSON.</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>Дані для гри</translation>
    </message>
    <message>
        <source>With commas between</source>
        <translation>Через кому</translation>
    </message>
    <message>
        <source>For you and your game. Players do not see it.</source>
        <translation>Для вас і вашої гри. Гравці цього не бачать.</translation>
    </message>
</context>
<context>
    <name>FieldList</name>
    <message>
        <source>Add a field</source>
        <translation>Додати поле</translation>
    </message>
</context>
<context>
    <name>FileInput</name>
    <message>
        <source>Choose…</source>
        <translation>Вибрати…</translation>
    </message>
    <message>
        <source>Use the marked folder</source>
        <translation>Узяти позначену теку</translation>
    </message>
    <message>
        <source>Choose a folder for the file</source>
        <translation>Виберіть теку для файлу</translation>
    </message>
</context>
<context>
    <name>FilterList</name>
    <message>
        <source>Add a condition</source>
        <translation>Додати умову</translation>
    </message>
    <message>
        <source>Only those where</source>
        <translation>Лише ті, для кого</translation>
    </message>
</context>
<context>
    <name>FireSheet</name>
    <message>
        <source>Who takes part?</source>
        <translation>Хто бере участь?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Fire now</source>
        <translation>Запустити</translation>
    </message>
</context>
<context>
    <name>FolderSheet</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Моя гра</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>У теці</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Тека</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Вибрати…</translation>
    </message>
</context>
<context>
    <name>FolderSyncSheets</name>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>The editor stopped on %1 with unsaved changes to:

%2</source>
        <translation>Редактор припинив роботу (%1), не зберігши змін у:

%2</translation>
    </message>
    <message>
        <source>These have been changed since, and restoring replaces that until you undo it:

%1</source>
        <translation>Ці файли відтоді змінилися. Відновлення замінить ті зміни, але його можна скасувати:

%1</translation>
    </message>
    <message>
        <source>The changes are to different fields, so both can be kept.</source>
        <translation>Зміни стосуються різних полів, тож їх можна об’єднати.</translation>
    </message>
    <message>
        <source>Whose version do you want?</source>
        <translation>Чию версію залишити?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Пізніше</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Їхню</translation>
    </message>
    <message>
        <source>Your changes to these files are dropped</source>
        <translation>Ваші зміни в цих файлах буде відкинуто</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Мою</translation>
    </message>
    <message>
        <source>Saving will replace their changes. Undo brings theirs back.</source>
        <translation>Збереження замінить їхні зміни. Скасування поверне їх.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Обидві</translation>
    </message>
    <message>
        <source>Restore your unsaved work?</source>
        <translation>Відновити незбережену роботу?</translation>
    </message>
    <message>
        <source>You are asked again when you next open the project</source>
        <translation>Редактор запитає знову, коли ви наступного разу відкриєте проєкт</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Відкинути</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Відновити</translation>
    </message>
    <message>
        <source>It is open on: %1

You can work in both. What one saves, the other reloads, and asks you if both have changed the same file.</source>
        <translation>Де відкрито: %1

Можна працювати в обох. Що збереже один, те підхопить інший, а якщо обидва змінять той самий файл, редактор запитає вас.</translation>
    </message>
    <message>
        <source>Another editor has this project open</source>
        <translation>Проєкт відкрито в іншому редакторі</translation>
    </message>
    <message>
        <source>Close it here</source>
        <translation>Закрити тут</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>These were changed outside the editor, and the editor holds work that they lack:

%1</source>
        <translation>Ці файли змінено поза редактором, а в редакторі є робота, якої в них немає:

%1</translation>
    </message>
</context>
<context>
    <name>ForecastBar</name>
    <message>
        <source>Scenario</source>
        <translation>Сценарій</translation>
    </message>
    <message>
        <source>Simulated player</source>
        <translation>Змодельований гравець</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Ходи</translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>хід</numerusform>
            <numerusform>ходи</numerusform>
            <numerusform>ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Проходження</translation>
    </message>
    <message numerus="yes">
        <source>run(s)</source>
        <translation>
            <numerusform>проходження</numerusform>
            <numerusform>проходження</numerusform>
            <numerusform>проходжень</numerusform>
        </translation>
    </message>
    <message>
        <source>Dashed:</source>
        <translation>Пунктир:</translation>
    </message>
    <message>
        <source>as last saved</source>
        <translation>як збережено</translation>
    </message>
    <message>
        <source>as pinned</source>
        <translation>як закріплено</translation>
    </message>
    <message>
        <source>no comparison</source>
        <translation>без порівняння</translation>
    </message>
    <message>
        <source>Pin the project as it is now</source>
        <translation>Закріпити теперішній стан проєкту</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Порівняти з</translation>
    </message>
    <message>
        <source>Updates as you edit</source>
        <translation>Стежить за правками</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) so far…</source>
        <translation>
            <numerusform>Уже %Ln проходження…</numerusform>
            <numerusform>Уже %Ln проходження…</numerusform>
            <numerusform>Уже %Ln проходжень…</numerusform>
        </translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Звіт</translation>
    </message>
    <message>
        <source>Save this forecast as one web page</source>
        <translation>Зберегти цей прогноз як одну вебсторінку</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Can players reach it, do the choices matter, and what numbers would work?</source>
        <translation>Чи можуть гравці цього досягти, чи мають вибори значення і які числа підійдуть?</translation>
    </message>
</context>
<context>
    <name>ForecastScreen</name>
    <message>
        <source>Faults</source>
        <translation>Збої</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Завершення</translation>
    </message>
    <message>
        <source>Add a chart</source>
        <translation>Додати графік</translation>
    </message>
    <message>
        <source>The formula %1</source>
        <translation>Формула %1</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Count turns under the charts, not years</source>
        <translation>Показувати під графіками ходи, а не роки</translation>
    </message>
</context>
<context>
    <name>ForecastSummary</name>
    <message numerus="yes">
        <source>Forecast · %Ln run(s)</source>
        <translation>
            <numerusform>Прогноз · %Ln проходження</numerusform>
            <numerusform>Прогноз · %Ln проходження</numerusform>
            <numerusform>Прогноз · %Ln проходжень</numerusform>
        </translation>
    </message>
    <message>
        <source>of players see it</source>
        <translation>гравців бачать</translation>
    </message>
    <message numerus="yes">
        <source>times in %n turn(s)</source>
        <translation>
            <numerusform>разів за %n хід</numerusform>
            <numerusform>разів за %n ходи</numerusform>
            <numerusform>разів за %n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>first turn</source>
        <translation>перший хід</translation>
    </message>
    <message>
        <source>Held back most by: %1</source>
        <translation>Найбільше стримує: %1</translation>
    </message>
    <message>
        <source>See it in the forecast</source>
        <translation>Показати в прогнозі</translation>
    </message>
</context>
<context>
    <name>ForecastWording</name>
    <message>
        <source>not seen</source>
        <translation>не було</translation>
    </message>
    <message numerus="yes">
        <source>never in %Ln run(s)</source>
        <translation>
            <numerusform>ні разу за %Ln проходження</numerusform>
            <numerusform>ні разу за %Ln проходження</numerusform>
            <numerusform>ні разу за %Ln проходжень</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 see it · %2 a run</source>
        <translation>бачать %1 · %2 за проходження</translation>
    </message>
    <message>
        <source>Season is %1</source>
        <translation>Пора року: %1</translation>
    </message>
    <message>
        <source>Has no error</source>
        <translation>Не має помилок</translation>
    </message>
    <message>
        <source>“%1” runs</source>
        <translation>«%1» працює</translation>
    </message>
    <message>
        <source>Something starts it</source>
        <translation>Щось її запускає</translation>
    </message>
    <message>
        <source>Has not happened yet</source>
        <translation>Ще не ставалася</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Перерва</translation>
    </message>
    <message>
        <source>Its last offer is closed</source>
        <translation>Попередню пропозицію закрито</translation>
    </message>
    <message>
        <source>Somebody fits its roles</source>
        <translation>Хтось підходить на її ролі</translation>
    </message>
    <message>
        <source>Weight above 0</source>
        <translation>Вага більша за 0</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Chance, %1</source>
        <translation>Шанс, %1</translation>
    </message>
    <message>
        <source>Room in “%1”</source>
        <translation>Місце в «%1»</translation>
    </message>
    <message>
        <source>Room in “%1” (%2 a turn)</source>
        <translation>Місце в «%1» (%2 за хід)</translation>
    </message>
    <message>
        <source>Drawn from “%1”</source>
        <translation>Витягнуто з «%1»</translation>
    </message>
    <message>
        <source>The player takes it</source>
        <translation>Гравець це обирає</translation>
    </message>
    <message>
        <source>Nothing led to it</source>
        <translation>Ніщо до цього не привело</translation>
    </message>
    <message>
        <source>Only follows other events</source>
        <translation>Лише слідом за іншими</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>Її помилка</translation>
    </message>
    <message>
        <source>Happens only once</source>
        <translation>Стається лише раз</translation>
    </message>
    <message>
        <source>Its own open offer</source>
        <translation>Її ж відкрита пропозиція</translation>
    </message>
    <message>
        <source>Waits for a change</source>
        <translation>Чекає на зміну</translation>
    </message>
    <message>
        <source>Nobody fits</source>
        <translation>Ніхто не підходить</translation>
    </message>
    <message>
        <source>Crowded out</source>
        <translation>Витіснено</translation>
    </message>
    <message>
        <source>Not drawn</source>
        <translation>Не витягнуто</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Не обрано</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Потрібно: %1</translation>
    </message>
    <message>
        <source>%1 (stops %2)</source>
        <translation>%1 (зупиняє %2)</translation>
    </message>
    <message>
        <source>%1 at turn %2</source>
        <translation>%1 на ході %2</translation>
    </message>
    <message>
        <source>wanted in at least %1 of runs</source>
        <translation>потрібно щонайменше в %1 проходжень</translation>
    </message>
    <message>
        <source>wanted in at most %1 of runs</source>
        <translation>потрібно щонайбільше в %1 проходжень</translation>
    </message>
    <message>
        <source>wanted in %1 to %2 of runs</source>
        <translation>потрібно в %1–%2 проходжень</translation>
    </message>
    <message>
        <source>(up to %1%)</source>
        <translation>(до %1%)</translation>
    </message>
    <message>
        <source>At most %1 since “%2”</source>
        <translation>Не більш як %1 після «%2»</translation>
    </message>
    <message>
        <source>“%1” has happened</source>
        <translation>«%1» уже сталося</translation>
    </message>
    <message>
        <source>“%1” has not happened</source>
        <translation>«%1» ще не сталося</translation>
    </message>
    <message>
        <source>Has not reacted to this already</source>
        <translation>Ще не відреагувала на це</translation>
    </message>
    <message>
        <source>No other outcome is picked</source>
        <translation>Не випав інший наслідок</translation>
    </message>
    <message>
        <source>Other outcomes</source>
        <translation>Інші наслідки</translation>
    </message>
    <message>
        <source>Room in the hand of “%1”</source>
        <translation>Є місце в руці пулу «%1»</translation>
    </message>
    <message>
        <source>No other choice is available</source>
        <translation>Немає іншого доступного вибору</translation>
    </message>
    <message>
        <source>It is off</source>
        <translation>Вимкнена</translation>
    </message>
    <message>
        <source>A full hand</source>
        <translation>Повна рука</translation>
    </message>
    <message>
        <source>Other choices</source>
        <translation>Інші вибори</translation>
    </message>
    <message>
        <source>It is a draft with an error</source>
        <translation>Це чернетка з помилкою</translation>
    </message>
    <message>
        <source>It is switched off</source>
        <translation>Її вимкнено</translation>
    </message>
    <message>
        <source>Month is %1</source>
        <translation>Місяць — %1</translation>
    </message>
    <message>
        <source>requires %1</source>
        <translation>вимагає %1</translation>
    </message>
    <message>
        <source>%1 at the start</source>
        <translation>%1 на початку</translation>
    </message>
</context>
<context>
    <name>FormBox</name>
    <message>
        <source>Translation</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>Add “%1” to the word list</source>
        <translation>Додати «%1» до списку слів</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Typo only</source>
        <translation>Лише одрук</translation>
    </message>
    <message numerus="yes">
        <source>This change has outdated %n translation(s). If the meaning is the same, keep them current.</source>
        <translation>
            <numerusform>Через цю зміну застарів %n переклад. Якщо зміст той самий, залиште його чинним.</numerusform>
            <numerusform>Через цю зміну застаріли %n переклади. Якщо зміст той самий, залиште їх чинними.</numerusform>
            <numerusform>Через цю зміну застаріло %n перекладів. Якщо зміст той самий, залиште їх чинними.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormulaForm</name>
    <message>
        <source>A formula is written once and used anywhere: a value by its name, effects by “do” and its name.</source>
        <translation>Формулу пишуть раз, а вживають будь-де: значення — за її назвою, ефекти — через «do» з назвою.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Leave this empty to give it effects instead</source>
        <translation>Залиште порожнім, щоб задати ефекти</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Ефекти</translation>
    </message>
    <message>
        <source>What it is given each time, as in might(hero).</source>
        <translation>Те, що їй щоразу передають, як у might(hero).</translation>
    </message>
    <message>
        <source>The game answers it. This value stands in for the game here and in forecasts.</source>
        <translation>На неї відповідає гра. Це значення заступає гру тут і в прогнозах.</translation>
    </message>
    <message>
        <source>A calculation that conditions, amounts and texts can use by this name.</source>
        <translation>Обчислення, яке умови, кількості й тексти можуть уживати під цією назвою.</translation>
    </message>
    <message>
        <source>Steps that any event can run by this name.</source>
        <translation>Кроки, які будь-яка подія може виконати за цією назвою.</translation>
    </message>
</context>
<context>
    <name>FrequencyRow</name>
    <message>
        <source>Show or hide its choices and outcomes (Space)</source>
        <translation>Показати чи сховати її вибори й наслідки (Пробіл)</translation>
    </message>
</context>
<context>
    <name>FrequencyTable</name>
    <message>
        <source>Events, rarest first</source>
        <translation>Події, спершу рідкісні</translation>
    </message>
    <message>
        <source>Players who see it</source>
        <translation>Скільки гравців бачать</translation>
    </message>
    <message>
        <source>A run</source>
        <translation>За проходж.</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Уперше</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Коли</translation>
    </message>
    <message>
        <source>Held back by</source>
        <translation>Що стримує</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>No event has these words.</source>
        <translation>Немає подій із такими словами.</translation>
    </message>
    <message>
        <source>Each event is listed here, with how often it happens.</source>
        <translation>Тут буде кожна подія й те, як часто вона стається.</translation>
    </message>
</context>
<context>
    <name>Funnel</name>
    <message>
        <source>Select an event to see what holds it back.</source>
        <translation>Виберіть подію, щоб побачити, що її стримує.</translation>
    </message>
    <message>
        <source>Edit it</source>
        <translation>Редагувати</translation>
    </message>
    <message>
        <source>Show a turn where it was held back</source>
        <translation>Показати хід, де її стримано</translation>
    </message>
    <message>
        <source>Tries that get past each check</source>
        <translation>Спроби, що проходять кожну перевірку</translation>
    </message>
</context>
<context>
    <name>GatesForm</name>
    <message>
        <source>Cast</source>
        <translation>Ролі</translation>
    </message>
    <message>
        <source>Targets that the player picks</source>
        <translation>Цілі, які вибирає гравець</translation>
    </message>
    <message>
        <source>Shown only when</source>
        <translation>Видно, лише коли</translation>
    </message>
    <message>
        <source>When all of these hold</source>
        <translation>Коли виконано всі умови</translation>
    </message>
    <message>
        <source>A percentage, or a formula that gives one.</source>
        <translation>Відсоток або формула, що його дає.</translation>
    </message>
    <message>
        <source>With no chance of its own, it takes what the other outcomes leave.</source>
        <translation>Без власного шансу отримує те, що лишили інші наслідки.</translation>
    </message>
    <message>
        <source>How readily it is taken when nobody is asked.</source>
        <translation>Наскільки ймовірний цей вибір, коли гравця не питають.</translation>
    </message>
    <message>
        <source>Its share against the weights of the others.</source>
        <translation>Частка порівняно з вагою інших.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вага</translation>
    </message>
    <message>
        <source>Values that whatever starts this event can give it.</source>
        <translation>Значення, які може передати те, що запускає цю подію.</translation>
    </message>
    <message>
        <source>If short</source>
        <translation>Якщо бракує</translation>
    </message>
    <message>
        <source>What the player is told</source>
        <translation>Що почує гравець</translation>
    </message>
    <message>
        <source>The people or things that it is about. Each role is filled with one that fits.</source>
        <translation>Особи чи речі, про які йдеться. Кожну роль дістає хтось, хто підходить.</translation>
    </message>
    <message>
        <source>It is left out unless every condition here holds. With none, it is always possible.</source>
        <translation>Це пропускається, якщо не виконано всіх умов. Без умов це можливо завжди.</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Go to anything</source>
        <translation>Швидкий перехід</translation>
    </message>
    <message>
        <source>An event, a variable or a command</source>
        <translation>Подія, змінна чи команда</translation>
    </message>
</context>
<context>
    <name>GoalSelect</name>
    <message>
        <source>The formula %1</source>
        <translation>Формула %1</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Запитати знову</translation>
    </message>
</context>
<context>
    <name>GrammarTable</name>
    <message>
        <source>Fill these in once. Sentences can then show the word in any of its forms, and agree with its traits.</source>
        <translation>Заповніть це один раз. Тоді речення зможуть показувати слово в будь-якій його формі й узгоджуватися з його ознаками.</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Граматика</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Додати «%1»</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без пулу</translation>
    </message>
    <message>
        <source>A trait, such as gender</source>
        <translation>Ознака, наприклад рід</translation>
    </message>
    <message>
        <source>A form, such as dative</source>
        <translation>Форма, наприклад давальний</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>The manual</source>
        <translation>Посібник</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Сторінка</translation>
    </message>
</context>
<context>
    <name>IdRow</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The name that formulas, saves and translations use. Renaming follows every use (F2).</source>
        <translation>Назва для формул, збережень і перекладів. Перейменування оновлює всі згадки (F2).</translation>
    </message>
</context>
<context>
    <name>ImportColumns</name>
    <message>
        <source>Sheet “%1”</source>
        <translation>Аркуш «%1»</translation>
    </message>
    <message>
        <source>The tag “%1”</source>
        <translation>Код «%1»</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Що містить «%1»</translation>
    </message>
</context>
<context>
    <name>ImportEventsSheet</name>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>Вставити рядки</translation>
    </message>
    <message>
        <source>Import events from a spreadsheet</source>
        <translation>Імпорт подій із таблиці</translation>
    </message>
    <message>
        <source>An xlsx or CSV file</source>
        <translation>Файл xlsx або CSV</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>Що це?</translation>
    </message>
    <message>
        <source>What “%1” holds</source>
        <translation>Що містить «%1»</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читання…</translation>
    </message>
    <message>
        <source>Take the sheet’s cell where the project has changed too</source>
        <translation>Брати клітинку з таблиці й там, де проєкт теж змінився</translation>
    </message>
    <message>
        <source>Typos only: keep the translations of these texts current</source>
        <translation>Лише описки: переклади цих текстів лишаються чинними</translation>
    </message>
    <message>
        <source>Each row is an event. The columns go by their headings, such as Title, Text, Conditions and Effects. Write conditions as “Money &gt; 40”, and effects as “Food -50”. Choices stand in columns such as “Choice 1” and “Choice 1 effects”.</source>
        <translation>Кожен рядок — це подія. Стовпці впізнаються за заголовками, як-от Title, Text, Conditions та Effects; решту можна призначити тут. Умови пишіть як «Гроші &gt; 40», а ефекти як «Харчі -50». Вибори стоять у стовпцях «Choice 1» і «Choice 1 effects».</translation>
    </message>
    <message>
        <source>Add as new variables:</source>
        <translation>Додати як нові змінні:</translation>
    </message>
</context>
<context>
    <name>ImportRow</name>
    <message>
        <source>No translation</source>
        <translation>Немає перекладу</translation>
    </message>
</context>
<context>
    <name>ImportStringsSheet</name>
    <message>
        <source>Import translations</source>
        <translation>Імпорт перекладів</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n translation(s). Ctrl+Z undoes that.</source>
        <translation>
            <numerusform>Імпортовано %n переклад. Ctrl+Z скасує це.</numerusform>
            <numerusform>Імпортовано %n переклади. Ctrl+Z скасує це.</numerusform>
            <numerusform>Імпортовано %n перекладів. Ctrl+Z скасує це.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Вибрати…</translation>
    </message>
    <message>
        <source>Which language is it?</source>
        <translation>Яка це мова?</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читання…</translation>
    </message>
    <message>
        <source>To update: %1 · conflicts: %2 · unchanged: %3 · unmatched: %4</source>
        <translation>Оновити: %1 · конфліктів: %2 · без змін: %3 · без відповідника: %4</translation>
    </message>
    <message>
        <source>Keep mine in conflicts</source>
        <translation>У конфліктах лишити моє</translation>
    </message>
    <message>
        <source>Take theirs in conflicts</source>
        <translation>У конфліктах узяти їхнє</translation>
    </message>
    <message>
        <source>Mine, in the project</source>
        <translation>Моє, у проєкті</translation>
    </message>
    <message>
        <source>Theirs, in the file</source>
        <translation>Їхнє, у файлі</translation>
    </message>
    <message>
        <source>Each string that has no translation gets a draft, if a source there is much the same. Take them from this project, from another project’s folder, or from a file such as TMX.</source>
        <translation>Кожен рядок без перекладу отримає чернетку, якщо там є майже такий самий оригінал. Візьміть їх із цього проєкту, з теки іншого проєкту або з файлу, наприклад TMX.</translation>
    </message>
    <message>
        <source>Pre-fill from similar translations</source>
        <translation>Заповнити зі схожих перекладів</translation>
    </message>
    <message>
        <source>A PO, XLIFF, ARB, xlsx, CSV or TMX file</source>
        <translation>Файл PO, XLIFF, ARB, xlsx, CSV або TMX</translation>
    </message>
    <message>
        <source>As translations</source>
        <translation>Як переклади</translation>
    </message>
    <message>
        <source>As drafts, by likeness</source>
        <translation>Як чернетки, за схожістю</translation>
    </message>
    <message>
        <source>As a glossary</source>
        <translation>Як глосарій</translation>
    </message>
    <message>
        <source>How to take the file</source>
        <translation>Як узяти файл</translation>
    </message>
    <message>
        <source>Drafts to make: %1</source>
        <translation>Буде чернеток: %1</translation>
    </message>
</context>
<context>
    <name>InfluenceCard</name>
    <message>
        <source>Each number of the game is tried a quarter lower and a quarter higher. Each bar is what that does to your measure at the end.</source>
        <translation>Кожне число гри пробують на чверть меншим і на чверть більшим. Кожна смуга — те, як це змінює ваш показник наприкінці.</translation>
    </message>
    <message>
        <source>What does it depend on most?</source>
        <translation>Від чого це залежить найбільше?</translation>
    </message>
    <message>
        <source>Pick a measure</source>
        <translation>Оберіть показник</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Select an event to edit it here.</source>
        <translation>Виберіть подію, щоб редагувати її тут.</translation>
    </message>
    <message>
        <source>Back to what leads here</source>
        <translation>Назад до того, що веде сюди</translation>
    </message>
    <message>
        <source>Fire now</source>
        <translation>Запустити</translation>
    </message>
    <message>
        <source>Start the event in the preview, and let it come to this outcome (F6)</source>
        <translation>Запустити подію в перегляді й довести до цього наслідку (F6)</translation>
    </message>
    <message>
        <source>Start the event in the preview, whatever its conditions (F6)</source>
        <translation>Запустити подію в перегляді, попри її умови (F6)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Ефекти</translation>
    </message>
    <message>
        <source>Fewer fields</source>
        <translation>Менше полів</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Більше полів</translation>
    </message>
    <message>
        <source>What changes when this happens, from top to bottom.</source>
        <translation>Що змінюється, коли це стається, згори вниз.</translation>
    </message>
</context>
<context>
    <name>ItemMenu</name>
    <message>
        <source>Move or remove</source>
        <translation>Перемістити чи вилучити</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Вище</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Нижче</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
</context>
<context>
    <name>KindForm</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Characters, units, ships: anything of which the game can have many. A field “name” names each one; with fields “x” and “y” they are drawn on a board.</source>
        <translation>Персонажі, загони, кораблі: усе, чого в грі може бути багато. Поле «name» дає кожному ім’я; з полями «x» та «y» їх видно на дошці.</translation>
    </message>
    <message>
        <source>Those who exist at the start are listed in a scenario.</source>
        <translation>Тих, хто існує на початку, перелічено у сценарії.</translation>
    </message>
    <message>
        <source>Values that each one has for itself, such as age or health.</source>
        <translation>Значення, які кожен має власні, як-от вік чи здоров’я.</translation>
    </message>
</context>
<context>
    <name>LanguageBar</name>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Add a language (Ctrl+L)</source>
        <translation>Додати мову (Ctrl+L)</translation>
    </message>
    <message>
        <source>More for this language</source>
        <translation>Інші дії з цією мовою</translation>
    </message>
    <message>
        <source>Purge translations of deleted texts</source>
        <translation>Прибрати переклади видалених текстів</translation>
    </message>
    <message>
        <source>Remove this language</source>
        <translation>Вилучити цю мову</translation>
    </message>
    <message numerus="yes">
        <source>Purged %n translation(s).</source>
        <translation>
            <numerusform>Прибрано %n переклад.</numerusform>
            <numerusform>Прибрано %n переклади.</numerusform>
            <numerusform>Прибрано %n перекладів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed %1. Ctrl+Z undoes that.</source>
        <translation>Вилучено: %1. Ctrl+Z скасує це.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>Take translations from a file (Ctrl+I)</source>
        <translation>Узяти переклади з файлу (Ctrl+I)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>Write a file for another translation tool</source>
        <translation>Записати файл для іншого інструмента перекладу</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фільтр</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Усі %1</translation>
    </message>
    <message>
        <source>To do %1</source>
        <translation>Лишилось %1</translation>
    </message>
    <message>
        <source>Outdated %1</source>
        <translation>Застарілі %1</translation>
    </message>
    <message>
        <source>Checks %1</source>
        <translation>Перевірки %1</translation>
    </message>
    <message>
        <source>Nothing is purged while a file cannot be read.</source>
        <translation>Поки якийсь файл не читається, нічого не прибрано.</translation>
    </message>
    <message>
        <source>Pre-fill from similar translations…</source>
        <translation>Заповнити зі схожих перекладів…</translation>
    </message>
    <message>
        <source>Play-test page in this language…</source>
        <translation>Сторінка для тестування цією мовою…</translation>
    </message>
    <message>
        <source>%1% reviewed</source>
        <translation>вичитано %1%</translation>
    </message>
    <message>
        <source>To review %1</source>
        <translation>Вичитати %1</translation>
    </message>
</context>
<context>
    <name>LastingRow</name>
    <message>
        <source>Only for a while</source>
        <translation>Лише на час</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Тривалість</translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>хід</numerusform>
            <numerusform>ходи</numerusform>
            <numerusform>ходів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>year(s)</source>
        <translation>
            <numerusform>рік</numerusform>
            <numerusform>роки</numerusform>
            <numerusform>років</numerusform>
        </translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Одиниця</translation>
    </message>
</context>
<context>
    <name>LogList</name>
    <message>
        <source>Leave out the entries that players do not see</source>
        <translation>Сховати записи, яких не бачать гравці</translation>
    </message>
    <message>
        <source>Also show the entries that players do not see</source>
        <translation>Показати й записи, яких не бачать гравці</translation>
    </message>
    <message>
        <source>What happens is written here, turn by turn.</source>
        <translation>Тут хід за ходом записується те, що стається.</translation>
    </message>
</context>
<context>
    <name>MapCanvas</name>
    <message>
        <source>Map of events, at %1</source>
        <translation>Мапа подій, вибрано «%1»</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Історія</translation>
    </message>
    <message>
        <source>Link an event to those that ask whether it has happened</source>
        <translation>З’єднати подію з тими, що перевіряють, чи вона сталася</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Змінні</translation>
    </message>
    <message>
        <source>Its group</source>
        <translation>Її група</translation>
    </message>
    <message>
        <source>Its neighbours</source>
        <translation>Її сусіди</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Усі події</translation>
    </message>
    <message>
        <source>What the map shows</source>
        <translation>Що показує мапа</translation>
    </message>
    <message>
        <source>Overview of the map</source>
        <translation>Огляд мапи</translation>
    </message>
    <message>
        <source>Link an event to those that it starts or cancels</source>
        <translation>З’єднати подію з тими, які вона запускає чи скасовує</translation>
    </message>
    <message>
        <source>Link an event to those that depend on what it writes. Variables that many events share show only among an event’s neighbours.</source>
        <translation>З’єднати подію з тими, що залежать від записаного нею. Змінні, спільні для багатьох подій, видно лише серед сусідів події.</translation>
    </message>
</context>
<context>
    <name>MissingFolderSheet</name>
    <message>
        <source>There is no longer a project in:

%1

Your events and translations are still here in the editor. Pictures are not, so if the folder was renamed or moved, find it.</source>
        <translation>Тут більше немає проєкту:

%1

Ваші події та переклади досі в редакторі. Зображень у ньому немає, тож якщо теку перейменували чи перемістили, знайдіть її.</translation>
    </message>
    <message>
        <source>The project’s folder is gone</source>
        <translation>Тека проєкту зникла</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Пізніше</translation>
    </message>
    <message>
        <source>Find it…</source>
        <translation>Знайти…</translation>
    </message>
    <message>
        <source>Open a project’s folder</source>
        <translation>Відкрити теку проєкту</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Зберегти як…</translation>
    </message>
    <message>
        <source>Save it there again</source>
        <translation>Зберегти там знову</translation>
    </message>
</context>
<context>
    <name>ModifierButton</name>
    <message>
        <source>Raise or lower it under some conditions</source>
        <translation>Збільшити чи зменшити за певних умов</translation>
    </message>
</context>
<context>
    <name>ModifierList</name>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>Помножити на</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Як</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Кількість</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Якщо</translation>
    </message>
</context>
<context>
    <name>NewProjectSheet</name>
    <message>
        <source>Create</source>
        <translation>Створити</translation>
    </message>
    <message>
        <source>A project is a folder of plain files, which you can keep in git.</source>
        <translation>Проєкт — це тека зі звичайними файлами, яку можна тримати в git.</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новий проєкт</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>Почати з</translation>
    </message>
    <message>
        <source>A blank project</source>
        <translation>Порожній проєкт</translation>
    </message>
    <message>
        <source>A settlement</source>
        <translation>Поселення</translation>
    </message>
    <message>
        <source>four resources, upkeep and an ending</source>
        <translation>чотири ресурси, утримання й фінал</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>Копія: %1</translation>
    </message>
    <message>
        <source>One turn is</source>
        <translation>Один хід</translation>
    </message>
</context>
<context>
    <name>NodeCard</name>
    <message>
        <source>The preview has just gone through this card</source>
        <translation>Перегляд щойно пройшов через цю картку</translation>
    </message>
    <message numerus="yes">
        <source>Show the %n card(s) after it (Space)</source>
        <translation>
            <numerusform>Показати %n наступну картку (Space)</numerusform>
            <numerusform>Показати %n наступні картки (Space)</numerusform>
            <numerusform>Показати %n наступних карток (Space)</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the cards after it (Space)</source>
        <translation>Сховати наступні картки (Space)</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>%1 can never hold, within the bounds of what it reads.</source>
        <translation>%1 ніколи не справдиться в межах того, що вона читає.</translation>
    </message>
    <message>
        <source>%1 can never hold together with %2. Change or remove one of them.</source>
        <translation>%1 ніколи не справдиться разом із %2. Змініть або вилучіть одну з них.</translation>
    </message>
    <message>
        <source>%1 can never hold together with the conditions that come before it.</source>
        <translation>%1 ніколи не справдиться разом із попередніми умовами.</translation>
    </message>
    <message>
        <source>Its chance is 0.</source>
        <translation>Його шанс — 0.</translation>
    </message>
    <message>
        <source>Its weight is not above 0.</source>
        <translation>Його вага не більша за 0.</translation>
    </message>
    <message>
        <source>The chances of the others add up to 100.</source>
        <translation>Шанси інших разом дають 100.</translation>
    </message>
    <message>
        <source>Outcomes with a weight share all that is left, and it has none.</source>
        <translation>Наслідки з вагою ділять усю решту, а він ваги не має.</translation>
    </message>
    <message>
        <source>Whenever it could be, one before it is taken.</source>
        <translation>Щоразу, коли він міг би випасти, береться один із попередніх.</translation>
    </message>
    <message>
        <source>This outcome can never be picked.</source>
        <translation>Цей наслідок ніколи не випаде.</translation>
    </message>
    <message>
        <source>Every choice has conditions, so the player may be left with none. Add one that is always available.</source>
        <translation>Кожен вибір має умови, тож гравець може лишитися без жодного. Додайте такий, що доступний завжди.</translation>
    </message>
    <message>
        <source>A signal among a scenario&apos;s effects does not reach the game. Fire an event that sends it.</source>
        <translation>Сигнал з ефектів сценарію не доходить до гри. Запустіть подію, яка його надішле.</translation>
    </message>
    <message>
        <source>The project already has the language %1, so this file is not used.</source>
        <translation>У проєкті вже є мова %1, тому цей файл не використовується.</translation>
    </message>
    <message>
        <source>The field %1 means nothing here and is ignored.</source>
        <translation>Поле %1 тут нічого не означає, тому його пропущено.</translation>
    </message>
    <message>
        <source>The other is in %1.</source>
        <translation>Другий — у файлі %1.</translation>
    </message>
    <message>
        <source>The file would land among the project&apos;s own files. Choose another place.</source>
        <translation>Файл опинився б серед власних файлів проєкту. Виберіть інше місце.</translation>
    </message>
    <message>
        <source>This is not a Befall %1.</source>
        <translation>Це не %1 Befall.</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>пакет</translation>
    </message>
    <message>
        <source>The picture cannot be copied to %1: its path leads outside that folder.</source>
        <translation>Не вдається скопіювати зображення до %1: його шлях веде за межі цієї теки.</translation>
    </message>
    <message>
        <source>Until this translation is fixed, players see the source text.</source>
        <translation>Доки цей переклад не виправлено, гравці бачитимуть оригінал.</translation>
    </message>
    <message>
        <source>The file should be named after its id: %1.json.</source>
        <translation>Файл має називатися за своїм id: %1.json.</translation>
    </message>
    <message>
        <source>Windows forbids the name %1. Rename it to %2.</source>
        <translation>Windows забороняє назву %1. Перейменуйте на %2.</translation>
    </message>
    <message>
        <source>%1 and %2 differ only in letter case, which Windows and macOS do not tell apart. Rename one.</source>
        <translation>%1 і %2 відрізняються лише регістром літер, якого Windows і macOS не розрізняють. Перейменуйте одне з них.</translation>
    </message>
    <message>
        <source>The picture %1 is outside the project. Copy it into images/.</source>
        <translation>Зображення %1 лежить поза проєктом. Скопіюйте його до images/.</translation>
    </message>
    <message>
        <source>There is no picture %1 in the project.</source>
        <translation>У проєкті немає зображення %1.</translation>
    </message>
    <message>
        <source>The game gets this data as one text, since it is not JSON.</source>
        <translation>Гра отримає ці дані як один текст, бо це не JSON.</translation>
    </message>
    <message>
        <source>This event is in no pool, and nothing else fires it. Pick a pool for it; if the game starts it, one that runs only when drawn.</source>
        <translation>Ця подія не входить до жодного пулу, і ніщо інше її не запускає. Виберіть для неї пул; якщо її запускає гра, то такий, що працює, лише коли з нього тягнуть.</translation>
    </message>
    <message>
        <source>This event has no text and does nothing.</source>
        <translation>Ця подія не має тексту й нічого не робить.</translation>
    </message>
    <message>
        <source>The pool %1 runs only when it is drawn, but nothing draws it. If the game does that, mark it as the game&apos;s.</source>
        <translation>Пул %1 працює, лише коли з нього тягнуть, але ніщо з нього не тягне. Якщо це робить гра, позначте його як ігровий.</translation>
    </message>
    <message>
        <source>If the game does that, mark it as the game&apos;s.</source>
        <translation>Якщо це робить гра, позначте його як ігровий.</translation>
    </message>
    <message>
        <source>The flag %1 is read, but nothing sets it.</source>
        <translation>Прапорець %1 читають, але ніщо його не встановлює.</translation>
    </message>
    <message>
        <source>The flag %1 is set, but nothing reads it.</source>
        <translation>Прапорець %1 встановлюють, але ніщо його не читає.</translation>
    </message>
    <message>
        <source>This event always fires itself at once.</source>
        <translation>Ця подія завжди одразу запускає саму себе.</translation>
    </message>
    <message>
        <source>This event always fires itself at once, by way of %1.</source>
        <translation>Ця подія завжди одразу запускає саму себе через %1.</translation>
    </message>
    <message>
        <source>Give it a condition, a chance or a delay.</source>
        <translation>Дайте їй умову, шанс або затримку.</translation>
    </message>
    <message>
        <source>A saved value that does not fit takes the starting value.</source>
        <translation>Збережене значення, яке не підходить, стане початковим.</translation>
    </message>
    <message>
        <source>Saved numbers are rounded.</source>
        <translation>Збережені числа буде округлено.</translation>
    </message>
    <message>
        <source>Saved numbers are kept.</source>
        <translation>Збережені числа залишаться.</translation>
    </message>
    <message>
        <source>Lower saved values rise to %1.</source>
        <translation>Менші збережені значення зростуть до %1.</translation>
    </message>
    <message>
        <source>Higher saved values fall to %1.</source>
        <translation>Більші збережені значення зменшаться до %1.</translation>
    </message>
    <message>
        <source>The calendar is gone, so saves lose their date.</source>
        <translation>Календаря більше немає, тож збереження втратять дату.</translation>
    </message>
    <message>
        <source>The calendar is new, so saves begin at its first date.</source>
        <translation>Календар новий, тож збереження почнуться з його першої дати.</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 більше не існує.</translation>
    </message>
    <message>
        <source>%1 is now %2. Saves follow it.</source>
        <translation>%1 тепер зветься %2. Збереження це врахують.</translation>
    </message>
    <message>
        <source>What holds it takes its starting value, and sets lose it.</source>
        <translation>Те, що його містить, набуде початкового значення, а з множин воно зникне.</translation>
    </message>
    <message>
        <source>Its saved value is lost.</source>
        <translation>Збережене значення буде втрачено.</translation>
    </message>
    <message>
        <source>%1 changes from %2 to %3.</source>
        <translation>%1 змінюється з %2 на %3.</translation>
    </message>
    <message>
        <source>%1 has tighter bounds.</source>
        <translation>%1 має вужчі межі.</translation>
    </message>
    <message>
        <source>Its history, and what waits with it, are lost.</source>
        <translation>Її історію й усе, що з нею чекає, буде втрачено.</translation>
    </message>
    <message>
        <source>Its history, and whatever of it is open or waiting, are lost.</source>
        <translation>Історію, як і все відкрите чи відкладене, буде втрачено.</translation>
    </message>
    <message>
        <source>%1 has no choices now, so its open offers close.</source>
        <translation>%1 більше не має виборів, тож відкриті пропозиції закриються.</translation>
    </message>
    <message>
        <source>%1 has no outcomes now, so those that are delayed never come.</source>
        <translation>%1 більше не має наслідків, тож відкладені не настануть.</translation>
    </message>
    <message>
        <source>%1 now needs %2, so its open offers and delayed outcomes are lost.</source>
        <translation>%1 тепер потребує %2, тож відкриті пропозиції й відкладені наслідки буде втрачено.</translation>
    </message>
    <message>
        <source>That group already has a file of this name.</source>
        <translation>У тій групі вже є файл із такою назвою.</translation>
    </message>
    <message>
        <source>The name %1 is taken, or was once. Choose another.</source>
        <translation>Назва %1 зайнята або була зайнята раніше. Виберіть іншу.</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use up to 100 small Latin letters, digits and _, and begin with a letter.</source>
        <translation>%1 не годиться для id. Уживайте до 100 малих латинських літер, цифр та _ і починайте з літери.</translation>
    </message>
    <message>
        <source>%1 is a word of the formula language, so it cannot be an id.</source>
        <translation>%1 — слово мови формул, тому не годиться для id.</translation>
    </message>
    <message>
        <source>The file must hold one object, in braces { }.</source>
        <translation>Файл має містити один об’єкт у фігурних дужках { }.</translation>
    </message>
    <message>
        <source>%1 must be a text in quotes.</source>
        <translation>%1 має бути текстом у лапках.</translation>
    </message>
    <message>
        <source>%1 is in the file twice. The last is taken, as in Flutter.</source>
        <translation>%1 є у файлі двічі. Узято останнє, як у Flutter.</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>%1 пропущено.</translation>
    </message>
    <message>
        <source>The table has more than the limit of 10,000,000 cells.</source>
        <translation>Таблиця перевищує межу в 10 000 000 клітинок.</translation>
    </message>
    <message>
        <source>A cell has no closing quote.</source>
        <translation>Клітинка не має закривних лапок.</translation>
    </message>
    <message>
        <source>A cell goes on after its closing quote. A quote inside a cell must be doubled.</source>
        <translation>Клітинка триває після закривних лапок. Лапки всередині клітинки треба подвоїти.</translation>
    </message>
    <message>
        <source>This is an old .xls workbook, or has a password. Save it as .xlsx.</source>
        <translation>Це стара книга .xls, або її захищено паролем. Збережіть її як .xlsx.</translation>
    </message>
    <message>
        <source>The file has bytes that are not %1. Save it again as UTF-8.</source>
        <translation>У файлі є байти не в кодуванні %1. Збережіть його ще раз у UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл порожній.</translation>
    </message>
    <message>
        <source>Name the language to translate into.</source>
        <translation>Укажіть мову, якою перекладати.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Це не звичайний файл.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 64 MiB.</source>
        <translation>Файл більший за дозволені 64 МіБ.</translation>
    </message>
    <message>
        <source>ARB has no case for an exact number other than 0, 1 and 2.</source>
        <translation>ARB не має випадків для точних чисел, крім 0, 1 і 2.</translation>
    </message>
    <message>
        <source>Flutter does not tell =0, =1 and =2 from zero, one and two, and would show the wrong words for %1.</source>
        <translation>Flutter не відрізняє =0, =1 і =2 від zero, one і two та показав би не ті слова для %1.</translation>
    </message>
    <message>
        <source>ARB cannot hold a brace as plain text.</source>
        <translation>ARB не може містити фігурну дужку як текст.</translation>
    </message>
    <message>
        <source>ARB has no selectordinal and no offset.</source>
        <translation>В ARB немає selectordinal і offset.</translation>
    </message>
    <message>
        <source>The file does not say which language it is in. Name the language.</source>
        <translation>У файлі не вказано мову. Назвіть її.</translation>
    </message>
    <message>
        <source>The file is in the source language. Only translations are imported.</source>
        <translation>Файл мовою оригіналу. Імпортуються лише переклади.</translation>
    </message>
    <message>
        <source>%1 has the same source as an earlier row. The first is taken.</source>
        <translation>%1 має той самий оригінал, що й один із попередніх рядків. Узято перший.</translation>
    </message>
    <message>
        <source>The file has changed the source of %1 to %2. Only translations are imported.</source>
        <translation>У файлі оригінал %1 змінено на %2. Імпортуються лише переклади.</translation>
    </message>
    <message>
        <source>The formula in Plural-Forms cannot be read.</source>
        <translation>Не вдається прочитати формулу в Plural-Forms.</translation>
    </message>
    <message>
        <source>%1 has plural forms, but its source does not tell which number they count. It is not taken.</source>
        <translation>%1 має форми множини, але з оригіналу не видно, яке число вони рахують. Цей рядок не взято.</translation>
    </message>
    <message>
        <source>The plural forms of %1 do not fit the language&apos;s. It comes in as a draft, so check them.</source>
        <translation>Форми множини %1 не збігаються з формами цієї мови. Рядок стане чернеткою, тож перевірте їх.</translation>
    </message>
    <message>
        <source>%1 is in the file twice. The first is taken.</source>
        <translation>%1 є у файлі двічі. Узято перший запис.</translation>
    </message>
    <message>
        <source>The file changes the state of %1, but the project has a newer wording, which keeps its own state.</source>
        <translation>Файл змінює стан %1, але в проєкті є новіший текст, який зберігає свій стан.</translation>
    </message>
    <message>
        <source>%1 is translated already, and the row has only the same source.</source>
        <translation>%1 уже перекладено, а рядок файлу має лише такий самий оригінал.</translation>
    </message>
    <message>
        <source>%1 was changed both in the project and in the file.</source>
        <translation>%1 змінено і в проєкті, і у файлі.</translation>
    </message>
    <message>
        <source>%1 is reviewed, and the file has another text.</source>
        <translation>%1 перевірено, а у файлі інший текст.</translation>
    </message>
    <message>
        <source>%1 is blank in the file.</source>
        <translation>%1 у файлі не заповнено.</translation>
    </message>
    <message>
        <source>%1 is only a copy of the source in the file.</source>
        <translation>%1 у файлі — лише копія оригіналу.</translation>
    </message>
    <message>
        <source>%1 has a mistake.</source>
        <translation>%1 містить помилку.</translation>
    </message>
    <message>
        <source>%1 asks for {%2}, but nothing has that name.</source>
        <translation>%1 потребує {%2}, але ніщо не має такої назви.</translation>
    </message>
    <message>
        <source>%1 has \n, which players will see as it is, not as a line break.</source>
        <translation>У %1 є \n, і гравці побачать це як є, а не як розрив рядка.</translation>
    </message>
    <message>
        <source>No row names the columns. The table needs a heading such as: key, en, uk.</source>
        <translation>Жоден рядок не називає стовпців. Таблиці потрібен заголовок, як-от: key, en, uk.</translation>
    </message>
    <message>
        <source>The file is in %1, not %2.</source>
        <translation>Мова файлу — %1, а не %2.</translation>
    </message>
    <message>
        <source>The file has nothing in %1.</source>
        <translation>У файлі немає нічого мовою %1.</translation>
    </message>
    <message>
        <source>The last entry has no msgstr. The file may be cut short.</source>
        <translation>Останній запис не має msgstr. Можливо, файл обірвано.</translation>
    </message>
    <message>
        <source>An entry is msgctxt, msgid and msgstr, in that order, and this line does not fit.</source>
        <translation>Запис складається з msgctxt, msgid і msgstr, саме в такому порядку, а цей рядок не підходить.</translation>
    </message>
    <message>
        <source>A text in quotes is missing here.</source>
        <translation>Тут бракує тексту в лапках.</translation>
    </message>
    <message>
        <source>A text has no closing quote, or has a quote inside it without a backslash.</source>
        <translation>Текст не має закривних лапок або містить лапки без зворотної скісної риски.</translation>
    </message>
    <message>
        <source>A backslash in a text must be doubled, or begin an escape such as \n.</source>
        <translation>Зворотна скісна риска в тексті має бути подвоєна або починати послідовність на зразок \n.</translation>
    </message>
    <message>
        <source>It is in the sheet %1.</source>
        <translation>Це на аркуші %1.</translation>
    </message>
    <message>
        <source>The sheet %1 is not read, since no row names its languages.</source>
        <translation>Аркуш %1 не прочитано, бо жоден рядок не називає його мов.</translation>
    </message>
    <message>
        <source>The column %1 is not read.</source>
        <translation>Стовпець %1 не прочитано.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the heading has %2.</source>
        <translation>Клітинок у рядку: %1, а в заголовку: %2.</translation>
    </message>
    <message>
        <source>The last ones count as empty.</source>
        <translation>Останні вважаються порожніми.</translation>
    </message>
    <message>
        <source>It is not read. A text that holds the separator must be in quotes.</source>
        <translation>Його не прочитано. Текст, що містить роздільник, має бути в лапках.</translation>
    </message>
    <message>
        <source>The row has neither a key nor a source, so it is not read.</source>
        <translation>У рядку немає ні ключа, ні оригіналу, тож його не прочитано.</translation>
    </message>
    <message>
        <source>The cell %1%2 is not text.</source>
        <translation>Клітинка %1 — не текст. {1%2 ?}</translation>
    </message>
    <message>
        <source>The table has no column or sheet %1.</source>
        <translation>У таблиці немає стовпця чи аркуша %1.</translation>
    </message>
    <message>
        <source>Godot will take a backslash in %1 for an escape, such as \n.</source>
        <translation>Godot сприйме зворотну скісну риску в %1 як початок послідовності, наприклад \n.</translation>
    </message>
    <message>
        <source>This XML is not XLIFF.</source>
        <translation>Цей XML — не XLIFF.</translation>
    </message>
    <message>
        <source>%1 has a tag that does not say what it stands for. The tag is left out.</source>
        <translation>У %1 є тег, який не каже, що він означає. Тег пропущено.</translation>
    </message>
    <message>
        <source>%1 has a segment that is not translated, so it is not taken.</source>
        <translation>У %1 є неперекладений сегмент, тож цей рядок не взято.</translation>
    </message>
    <message>
        <source>The workbook is damaged, or has a password.</source>
        <translation>Книгу пошкоджено або захищено паролем.</translation>
    </message>
    <message>
        <source>It is a date or a formatted number, so it is not taken. Format it as text, and type it again.</source>
        <translation>Це дата або відформатоване число, тож її не взято. Задайте текстовий формат і введіть ще раз.</translation>
    </message>
    <message>
        <source>Check that it is taken as you meant it.</source>
        <translation>Перевірте, чи її взято так, як ви хотіли.</translation>
    </message>
    <message>
        <source>This is not an Excel workbook. Save it as .xlsx.</source>
        <translation>Це не книга Excel. Збережіть її як .xlsx.</translation>
    </message>
    <message>
        <source>It is a formula with no result, so it is not taken. Format it as text, and type it again.</source>
        <translation>Це формула без результату, тож її не взято. Задайте текстовий формат і введіть ще раз.</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of 128 MiB.</source>
        <translation>Розпакована книга перевищує межу в 128 МіБ.</translation>
    </message>
    <message>
        <source>%1 is left out. A cell holds at most 32,767 letters.</source>
        <translation>%1 пропущено. Клітинка вміщає щонайбільше 32 767 літер.</translation>
    </message>
    <message>
        <source>The workbook cannot be made.</source>
        <translation>Не вдається створити книгу.</translation>
    </message>
    <message>
        <source>The XML is broken: %1</source>
        <translation>XML пошкоджено: %1. {1?}</translation>
    </message>
    <message>
        <source>The XML declares entities, which are not read.</source>
        <translation>XML оголошує сутності, а їх не читаємо.</translation>
    </message>
    <message>
        <source>The XML nests deeper than the limit of 64 levels.</source>
        <translation>Вкладеність XML перевищує межу в 64 рівні.</translation>
    </message>
    <message>
        <source>That is too many turns to forecast for a project of this size. Try fewer.</source>
        <translation>Для проєкту такого розміру це забагато ходів у прогнозі. Спробуйте менше.</translation>
    </message>
    <message>
        <source>Only a number can be made as high as possible.</source>
        <translation>Якнайбільшим можна зробити лише число.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Не вдається прочитати файл: %1.</translation>
    </message>
    <message>
        <source>This is a link to a folder, so the events in it are not read. Put the folder itself here.</source>
        <translation>Це посилання на теку, тож події в ній не читаються. Покладіть сюди саму теку.</translation>
    </message>
    <message>
        <source>The file is a link that leads outside the project, or its name holds a colon, so it is not read.</source>
        <translation>Файл не прочитано: це посилання за межі проєкту або в його назві є двокрапка.</translation>
    </message>
    <message>
        <source>There are more files here than the limit of 200,000 events.</source>
        <translation>Тут забагато файлів: дозволено до 200 000 подій.</translation>
    </message>
    <message>
        <source>This is a file, but a project is a folder that holds befall.json.</source>
        <translation>Це файл, а проєкт — це тека з файлом befall.json.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такої теки немає.</translation>
    </message>
    <message>
        <source>This folder is not a Befall project: it has no befall.json.</source>
        <translation>Ця тека — не проєкт Befall: у ній немає befall.json.</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>немає дозволу</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>немає такого файлу чи теки</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>на диску немає місця</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>диск лише для читання</translation>
    </message>
    <message>
        <source>%1 is not the name of an encoding, such as windows-1251.</source>
        <translation>%1 — не назва кодування, як-от windows-1251.</translation>
    </message>
    <message>
        <source>The file begins with the byte-order mark of %1, so it is not %2.</source>
        <translation>Файл починається з позначки порядку байтів %1, тож він не в кодуванні %2.</translation>
    </message>
    <message>
        <source>The file holds zero bytes, as UTF-16 without a byte-order mark does. Save it again as UTF-8.</source>
        <translation>Файл містить нульові байти, як UTF-16 без позначки порядку байтів. Збережіть його ще раз у UTF-8.</translation>
    </message>
    <message>
        <source>The file holds an unfinished merge. Keep one side of each &lt;&lt;&lt;&lt;&lt;&lt;&lt; … &gt;&gt;&gt;&gt;&gt;&gt;&gt; block, and remove the markers.</source>
        <translation>У файлі незавершене злиття. Залиште одну версію в кожному блоці &lt;&lt;&lt;&lt;&lt;&lt;&lt; … &gt;&gt;&gt;&gt;&gt;&gt;&gt; і приберіть позначки.</translation>
    </message>
    <message>
        <source>This folder cannot be made.</source>
        <translation>Не вдається створити цю теку.</translation>
    </message>
    <message>
        <source>This path is not among the project&apos;s files, so it is not written.</source>
        <translation>Цей шлях не належить до файлів проєкту, тому його не записано.</translation>
    </message>
    <message>
        <source>The file cannot be removed.</source>
        <translation>Не вдається видалити файл.</translation>
    </message>
    <message>
        <source>An unfinished save cannot be read. Remove this file to go on without it.</source>
        <translation>Не вдається прочитати незавершене збереження. Видаліть цей файл, щоб продовжити без нього.</translation>
    </message>
    <message>
        <source>Another program is saving this project. Try again.</source>
        <translation>Цей проєкт саме зберігає інша програма. Спробуйте ще раз.</translation>
    </message>
    <message>
        <source>This is a link that leads outside the project. Remove it.</source>
        <translation>Це посилання веде за межі проєкту. Видаліть його.</translation>
    </message>
    <message>
        <source>All is safely stored, and is put in place at the next save or opening.</source>
        <translation>Нічого не втрачено: усе стане на місце під час наступного збереження чи відкриття.</translation>
    </message>
    <message>
        <source>A new project needs a folder that is new or empty, and this one is not.</source>
        <translation>Новому проєкту потрібна нова або порожня тека, а ця не така.</translation>
    </message>
    <message>
        <source>No template %1. There are: %2.</source>
        <translation>Немає шаблону %1. Є такі: %2.</translation>
    </message>
    <message>
        <source>This path leads outside the project.</source>
        <translation>Цей шлях веде за межі проєкту.</translation>
    </message>
    <message>
        <source>an object, in braces { }</source>
        <translation>об’єкт у фігурних дужках { }</translation>
    </message>
    <message>
        <source>A file of translations is named after its language, and %1</source>
        <translation>Файл перекладів називають за його мовою, а %1</translation>
    </message>
    <message>
        <source>%1 is not a language tag, such as en or pt-BR.</source>
        <translation>%1 не є кодом мови на зразок en чи pt-BR.</translation>
    </message>
    <message>
        <source>Did you mean %1 (%2)?</source>
        <translation>Можливо, %1 (%2)?</translation>
    </message>
    <message>
        <source>A { has no closing }. To show a brace itself, write &apos;{&apos;.</source>
        <translation>Для { немає парної }. Щоб показати саму дужку, пишіть &apos;{&apos;.</translation>
    </message>
    <message>
        <source>Each plural and select needs an &quot;other&quot; case.</source>
        <translation>Кожному plural і select потрібен випадок «other».</translation>
    </message>
    <message>
        <source>A part of the text is too long.</source>
        <translation>Частина тексту задовга.</translation>
    </message>
    <message>
        <source>The text cannot be read at %1.</source>
        <translation>Не вдається прочитати текст біля %1.</translation>
    </message>
    <message>
        <source>In braces, write a dot as an underscore: {stock_food}.</source>
        <translation>У фігурних дужках замість крапки пишіть підкреслення: {stock_food}.</translation>
    </message>
    <message>
        <source>An argument looks like {name} or {name, plural, one {…} other {…}}.</source>
        <translation>Підстановка має вигляд {name} або {name, plural, one {…} other {…}}.</translation>
    </message>
    <message>
        <source>The text nests deeper than the limit of 64 levels.</source>
        <translation>Вкладеність тексту перевищує дозволені 64 рівні.</translation>
    </message>
    <message>
        <source>The case %1 appears twice.</source>
        <translation>Випадок %1 вказано двічі.</translation>
    </message>
    <message>
        <source>A plural&apos;s cases are %1 and =1, not %2.</source>
        <translation>Випадки plural — це %1 і =1, а не %2.</translation>
    </message>
    <message>
        <source>The case %1 is beyond the limit of ±2^53.</source>
        <translation>Випадок %1 виходить за межі ±2^53.</translation>
    </message>
    <message>
        <source>The text has more than the limit of 4,000 braces, or nests deeper than 64 levels.</source>
        <translation>У тексті понад 4000 фігурних дужок або понад 64 рівні вкладеності.</translation>
    </message>
    <message>
        <source>The translation has %1 letters, but there is room for %2.</source>
        <translation>У перекладі літер: %1, а вміщається %2.</translation>
    </message>
    <message>
        <source>The translation and its source differ in a space at the start or the end.</source>
        <translation>Переклад і оригінал різняться пробілом на початку чи в кінці.</translation>
    </message>
    <message>
        <source>An apostrophe turns {%1} into plain words. Write ’, or two apostrophes.</source>
        <translation>Апостроф перетворює {%1} на звичайний текст. Напишіть ’ або два апострофи.</translation>
    </message>
    <message>
        <source>The source shows {%1}, but the translation does not.</source>
        <translation>Оригінал показує {%1}, а переклад — ні.</translation>
    </message>
    <message>
        <source>The source has words for these cases of {%1}, but the translation has none: %2.</source>
        <translation>Оригінал має слова для цих випадків {%1}, а переклад — ні: %2.</translation>
    </message>
    <message>
        <source>The plural lacks forms that this language has: %1.</source>
        <translation>У множині бракує форм цієї мови: %1.</translation>
    </message>
    <message>
        <source>The numbers differ: %1 in the source, %2 in the translation.</source>
        <translation>Числа різняться: в оригіналі %1, у перекладі %2.</translation>
    </message>
    <message>
        <source>The markup differs: %1 in the source, %2 in the translation.</source>
        <translation>Розмітка різниться: в оригіналі %1, у перекладі %2.</translation>
    </message>
    <message>
        <source>The glossary has %1 for %2.</source>
        <translation>У глосарії для %2 вказано %1.</translation>
    </message>
    <message>
        <source>This must be an object, in braces { }.</source>
        <translation>Тут має бути об’єкт у фігурних дужках { }.</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>текст у лапках</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true або false</translation>
    </message>
    <message>
        <source>within ±2^53</source>
        <translation>число в межах ±2^53</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>%1 is one of %2, not %3.</source>
        <translation>У полі %1 не може бути %3. Можливі значення: %2.</translation>
    </message>
    <message>
        <source>Each item of %1 must be a text in quotes.</source>
        <translation>Кожен елемент у полі %1 має бути текстом у лапках.</translation>
    </message>
    <message>
        <source>a list, in brackets [ ]</source>
        <translation>список у квадратних дужках [ ]</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>У полі %1 має бути %2.</translation>
    </message>
    <message>
        <source>label</source>
        <translation>назва</translation>
    </message>
    <message>
        <source>title</source>
        <translation>заголовок</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>підказка</translation>
    </message>
    <message>
        <source>text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>note</source>
        <translation>нотатка</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>зображення</translation>
    </message>
    <message>
        <source>Left out of the player’s log</source>
        <translation>Не показувати в журналі гравця</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>мітки</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>ролі</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>умови</translation>
    </message>
    <message>
        <source>requirements</source>
        <translation>вимоги</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>шанс</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>вага</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>пріоритет</translation>
    </message>
    <message>
        <source>Happens only once</source>
        <translation>Стається лише раз</translation>
    </message>
    <message>
        <source>cooldown</source>
        <translation>перерва</translation>
    </message>
    <message>
        <source>Taken if the player does not answer</source>
        <translation>Спрацьовує, якщо гравець не відповість</translation>
    </message>
    <message>
        <source>Leaves the offer open</source>
        <translation>Не закриває пропозицію</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>щонайменше</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>щонайбільше</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>ефекти</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>затримка</translation>
    </message>
    <message>
        <source>time to answer</source>
        <translation>час на відповідь</translation>
    </message>
    <message>
        <source>Must be answered before the turn ends</source>
        <translation>Треба відповісти до кінця ходу</translation>
    </message>
    <message>
        <source>The file ends too early: a closing bracket or quote is missing, or the file is empty.</source>
        <translation>Файл обривається: бракує кінцевої дужки чи лапок, або він порожній.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again as UTF-8.</source>
        <translation>Файл не є текстом у UTF-8. Збережіть його ще раз у UTF-8.</translation>
    </message>
    <message>
        <source>A text has no closing quote, or holds a raw line break or tab (write \n or \t).</source>
        <translation>У тексті не закрито лапки або є розрив рядка чи табуляція (пишіть \n або \t).</translation>
    </message>
    <message>
        <source>A number is too large.</source>
        <translation>Число завелике.</translation>
    </message>
    <message>
        <source>There is a comma after the last item. Remove it.</source>
        <translation>Після останнього елемента стоїть кома. Приберіть її.</translation>
    </message>
    <message>
        <source>This is not a JSON value. Names and texts need straight double quotes, numbers a decimal point, and comments are not allowed.</source>
        <translation>Це не значення JSON. Назви й тексти беруть у прямі подвійні лапки, дроби пишуть через крапку, а коментарі заборонені.</translation>
    </message>
    <message>
        <source>A comma or a closing bracket is missing before this point.</source>
        <translation>Перед цим місцем бракує коми або кінцевої дужки.</translation>
    </message>
    <message>
        <source>A colon is missing after a field&apos;s name.</source>
        <translation>Після назви поля бракує двокрапки.</translation>
    </message>
    <message>
        <source>There is more after the closing bracket.</source>
        <translation>Після кінцевої дужки є щось зайве.</translation>
    </message>
    <message>
        <source>A value or a field&apos;s name is missing here.</source>
        <translation>Тут бракує значення або назви поля.</translation>
    </message>
    <message>
        <source>Broken JSON.</source>
        <translation>Помилка в JSON.</translation>
    </message>
    <message>
        <source>The field %1 appears twice.</source>
        <translation>Поле %1 вказано двічі.</translation>
    </message>
    <message>
        <source>The JSON nests deeper than the limit of %1 levels.</source>
        <translation>Вкладеність JSON перевищує дозволену кількість рівнів: %1.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Можливо, %1?</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>1 value</source>
        <translation>одне значення</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>значень: %1</translation>
    </message>
    <message>
        <source>%1 is written %2, but here it has %3.</source>
        <translation>%1 пишеться так: %2, а тут %3.</translation>
    </message>
    <message>
        <source>random is allowed only in effects and delays, so that looking at a condition never changes play. Use a chance here.</source>
        <translation>random дозволено лише в ефектах і затримках, щоб перевірка умови не впливала на гру. Тут скористайтеся шансом.</translation>
    </message>
    <message>
        <source>The event %1 is now called %2.</source>
        <translation>Подія %1 тепер називається %2.</translation>
    </message>
    <message>
        <source>No event %1.</source>
        <translation>Немає події %1.</translation>
    </message>
    <message>
        <source>The event %1 is in a pool that is not exported, so exported content cannot name it.</source>
        <translation>Подія %1 — у пулі, що не експортується, тож експортований вміст не може її згадувати.</translation>
    </message>
    <message>
        <source>%1 takes a path, such as raid or raid.fight.won, without quotes.</source>
        <translation>%1 приймає шлях без лапок, наприклад raid або raid.fight.won.</translation>
    </message>
    <message>
        <source>No choice or outcome %1.</source>
        <translation>Немає вибору чи наслідку %1.</translation>
    </message>
    <message>
        <source>No function or formula %1.</source>
        <translation>Немає функції чи формули %1.</translation>
    </message>
    <message>
        <source>The formula %1 has an error. Fix that first.</source>
        <translation>У формулі %1 є помилка. Спершу виправте її.</translation>
    </message>
    <message>
        <source>The formula %1 has a value, not effects, so &quot;do&quot; cannot run it.</source>
        <translation>Формула %1 має значення, а не ефекти, тож її не можна виконати через «do».</translation>
    </message>
    <message>
        <source>The formula %1 has effects, not a value. Run it with &quot;do&quot;.</source>
        <translation>Формула %1 має ефекти, а не значення. Виконайте її через «do».</translation>
    </message>
    <message>
        <source>%1 is written %1(%2), but here it has %3.</source>
        <translation>%1 пишеться так: %1(%2), а тут %3.</translation>
    </message>
    <message>
        <source>The argument %1 goes through too many fields.</source>
        <translation>Підстановка %1 проходить через забагато полів.</translation>
    </message>
    <message>
        <source>%1 cannot be a name. Use small Latin letters, digits and _.</source>
        <translation>%1 не годиться для назви. Уживайте малі латинські літери, цифри та _.</translation>
    </message>
    <message>
        <source>a local or role</source>
        <translation>локальне значення або роль</translation>
    </message>
    <message>
        <source>a variable</source>
        <translation>змінна</translation>
    </message>
    <message>
        <source>a group of variables</source>
        <translation>група змінних</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>%1 is already %2. Choose another name.</source>
        <translation>%1 — це вже %2. Виберіть іншу назву.</translation>
    </message>
    <message>
        <source>%1 is a value of both %2 and %3. Write %3.%4 to say which.</source>
        <translation>%1 є і в переліку %2, і в переліку %3. Уточніть, наприклад: %4. {1 ?} {2 ?} {3.?} {3.%4 ?}</translation>
    </message>
    <message>
        <source>What stands before %1 is %2, which has no fields.</source>
        <translation>Перед %1 стоїть те, що не має полів: %2.</translation>
    </message>
    <message>
        <source>%1 has no field %2.</source>
        <translation>%1 не має поля %2.</translation>
    </message>
    <message>
        <source>There is no %1 without a calendar.</source>
        <translation>Без календаря немає %1.</translation>
    </message>
    <message>
        <source>%1 has no value %2.</source>
        <translation>%1 не має значення %2.</translation>
    </message>
    <message>
        <source>%1 is now called %2.</source>
        <translation>%1 тепер називається %2.</translation>
    </message>
    <message>
        <source>No variable %1.</source>
        <translation>Немає змінної %1.</translation>
    </message>
    <message>
        <source>An argument&apos;s name is longer than the limit of 256 letters.</source>
        <translation>Назва підстановки довша за дозволені 256 літер.</translation>
    </message>
    <message>
        <source>The text asks for {%1}, but no variable, formula or local has that name.</source>
        <translation>У тексті є {%1}, але немає змінної, формули чи локального значення з такою назвою.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 або %2</translation>
    </message>
    <message>
        <source>{%1} could mean %2. Rename one of them.</source>
        <translation>{%1} може означати %2. Перейменуйте щось одне.</translation>
    </message>
    <message>
        <source>this</source>
        <translation>написане</translation>
    </message>
    <message>
        <source>Expected %1, but %2 is %3.</source>
        <translation>Тут має бути %1, але %2 — це %3.</translation>
    </message>
    <message>
        <source>A value is missing.</source>
        <translation>Бракує значення.</translation>
    </message>
    <message>
        <source>A range belongs in a loop.</source>
        <translation>Діапазон можна вживати лише в циклі.</translation>
    </message>
    <message>
        <source>There are no years without a calendar. Count in turns, or add a calendar.</source>
        <translation>Без календаря немає років. Рахуйте в ходах або додайте календар.</translation>
    </message>
    <message>
        <source>a set</source>
        <translation>набір</translation>
    </message>
    <message>
        <source>%1 or one of its values</source>
        <translation>%1 або одне з цих значень</translation>
    </message>
    <message>
        <source>a number before %1</source>
        <translation>число перед %1</translation>
    </message>
    <message>
        <source>The event %1 has no role %2.</source>
        <translation>Подія %1 не має ролі %2.</translation>
    </message>
    <message>
        <source>No pool %1.</source>
        <translation>Немає пулу %1.</translation>
    </message>
    <message>
        <source>The pool %1 is not exported, so exported content cannot name it.</source>
        <translation>Пул %1 не експортується, тож експортований вміст не може його згадувати.</translation>
    </message>
    <message>
        <source>The pool %1 holds reactions, which start by themselves and cannot be drawn.</source>
        <translation>Пул %1 містить реакції: вони запускаються самі, і тягнути їх не можна.</translation>
    </message>
    <message>
        <source>The pool %1 has no &quot;each&quot;, so it cannot be drawn &quot;with&quot; an entity.</source>
        <translation>Пул %1 не має «each», тож із нього не можна тягнути для сутності через «with».</translation>
    </message>
    <message>
        <source>A &quot;let&quot; in a loop would be forgotten at once. Put the steps in a formula, and &quot;do&quot; it.</source>
        <translation>Значення «let» у циклі одразу забудеться. Винесіть кроки у формулу й виконайте її через «do».</translation>
    </message>
    <message>
        <source>This must be %1, or a formula in quotes.</source>
        <translation>Тут має бути %1 чи формула в лапках.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>значення</translation>
    </message>
    <message>
        <source>A chance is a percentage from 0 to 100, not %1.</source>
        <translation>Шанс — це відсоток від 0 до 100, а не %1.</translation>
    </message>
    <message>
        <source>%1 cannot be below 0.</source>
        <translation>Значення %1 не може бути меншим за 0.</translation>
    </message>
    <message>
        <source>An effect is a text in quotes, such as &quot;stock.food += 5&quot;.</source>
        <translation>Ефект — це текст у лапках, наприклад &quot;stock.food += 5&quot;.</translation>
    </message>
    <message>
        <source>This needs an &quot;id&quot;.</source>
        <translation>Тут потрібен «id».</translation>
    </message>
    <message>
        <source>%1 cannot be an id. Use small Latin letters, digits and _, and begin with a letter.</source>
        <translation>%1 не годиться для id. Уживайте малі латинські літери, цифри та _ і починайте з літери.</translation>
    </message>
    <message>
        <source>The id %1 is both in use and a former id (&quot;was&quot;). Old saves still know it, so it cannot be used again.</source>
        <translation>Id %1 водночас чинний і колишній («was»). Старі збереження його пам’ятають, тому вжити його знову не можна.</translation>
    </message>
    <message>
        <source>The id %1 is used twice.</source>
        <translation>Id %1 вжито двічі.</translation>
    </message>
    <message>
        <source>Division by zero.</source>
        <translation>Ділення на нуль.</translation>
    </message>
    <message>
        <source>The result is beyond ±2^53.</source>
        <translation>Результат виходить за межі ±2^53.</translation>
    </message>
    <message>
        <source>sqrt of a number below zero.</source>
        <translation>sqrt від’ємного числа.</translation>
    </message>
    <message>
        <source>To compare, write ==.</source>
        <translation>Щоб порівняти, пишіть ==.</translation>
    </message>
    <message>
        <source>Write &quot;and&quot;.</source>
        <translation>Пишіть «and».</translation>
    </message>
    <message>
        <source>Write &quot;or&quot;.</source>
        <translation>Пишіть «or».</translation>
    </message>
    <message>
        <source>Write &quot;not&quot;.</source>
        <translation>Пишіть «not».</translation>
    </message>
    <message>
        <source>A fraction takes a point: 0.5.</source>
        <translation>Дріб пишуть через крапку: 0.5.</translation>
    </message>
    <message>
        <source>A text takes straight double quotes.</source>
        <translation>Текст беруть у прямі подвійні лапки.</translation>
    </message>
    <message>
        <source>nothing more</source>
        <translation>кінець</translation>
    </message>
    <message>
        <source>A text has no closing quote.</source>
        <translation>У тексті не закрито лапки.</translation>
    </message>
    <message>
        <source>This is empty. Fill it in or remove it.</source>
        <translation>Тут порожньо. Заповніть або вилучіть.</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 після %2</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>Тут має бути %1.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Тут має бути %1, а не %2.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them with &quot;and&quot;.</source>
        <translation>Порівняння не можна писати ланцюжком. З’єднайте їх через «and».</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>назва</translation>
    </message>
    <message>
        <source>The number %1 is beyond the limit of ±2^53.</source>
        <translation>Число %1 виходить за межі ±2^53.</translation>
    </message>
    <message>
        <source>a name, as in &quot;c in character&quot;,</source>
        <translation>назва (як у «c in character»)</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>подія</translation>
    </message>
    <message>
        <source>a pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>&quot;let&quot; cannot end in &quot;if&quot;. Write: let x = if … then … else ….</source>
        <translation>«let» не може закінчуватися на «if». Пишіть так: let x = if … then … else ….</translation>
    </message>
    <message>
        <source>No effect begins with %1.</source>
        <translation>Жоден ефект не починається з %1.</translation>
    </message>
    <message>
        <source>an effect, such as &quot;stock.food += 5&quot;</source>
        <translation>ефект, як-от «stock.food += 5»</translation>
    </message>
    <message>
        <source>=, +=, -= or *=</source>
        <translation>=, +=, -= або *=</translation>
    </message>
    <message>
        <source>%1 is given twice.</source>
        <translation>%1 задано двічі.</translation>
    </message>
    <message>
        <source>a value of %1</source>
        <translation>значення переліку %1</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>a set of %1</source>
        <translation>набір значень %1</translation>
    </message>
    <message>
        <source>This is not a CLDR plural rule.</source>
        <translation>Це не правило множини CLDR.</translation>
    </message>
    <message>
        <source>project</source>
        <translation>проєкт</translation>
    </message>
    <message>
        <source>save</source>
        <translation>файл збереження</translation>
    </message>
    <message>
        <source>This %1 has format %2, from a newer Befall. This one reads format %3. Update Befall to open it.</source>
        <translation>Цей %1 має формат %2 із новішої версії Befall, а ця читає формат %3. Оновіть Befall, щоб відкрити його.</translation>
    </message>
    <message>
        <source>The %1 must say which format it has: &quot;format&quot;: %2.</source>
        <translation>Цей %1 має вказувати свій формат: &quot;format&quot;: %2.</translation>
    </message>
    <message>
        <source>A role needs a &quot;kind&quot;.</source>
        <translation>Ролі потрібен вид («kind»).</translation>
    </message>
    <message>
        <source>The pool %1 runs for each %2, so the event&apos;s first role must be of that kind.</source>
        <translation>Пул %1 працює для кожної сутності виду %2, тож перша роль події має бути цього виду.</translation>
    </message>
    <message>
        <source>In the pool&apos;s %1: %2</source>
        <translation>В умові %1 пулу: %2</translation>
    </message>
    <message>
        <source>An outcome has a chance or a weight, not both.</source>
        <translation>Наслідок має або шанс, або вагу, але не те й те разом.</translation>
    </message>
    <message>
        <source>With this one, the outcomes&apos; chances add up to %1, which is more than 100.</source>
        <translation>Разом із цим сума шансів наслідків — %1, а це більше за 100.</translation>
    </message>
    <message>
        <source>Several choices are the default. The first that is available is taken.</source>
        <translation>Типових варіантів вибору кілька. Спрацює перший доступний.</translation>
    </message>
    <message>
        <source>%1 is already a variable, a group or a function.</source>
        <translation>%1 — це вже змінна, група або функція.</translation>
    </message>
    <message>
        <source>There are more events than the limit of 200,000.</source>
        <translation>Подій більше за дозволені 200 000.</translation>
    </message>
    <message>
        <source>The formula %1 uses itself.</source>
        <translation>Формула %1 використовує саму себе.</translation>
    </message>
    <message>
        <source>The formula %1 uses itself, through %2.</source>
        <translation>Формула %1 використовує саму себе через %2.</translation>
    </message>
    <message>
        <source>Formulas use one another deeper than the limit of 64 levels.</source>
        <translation>Формули використовують одна одну глибше за дозволені 64 рівні.</translation>
    </message>
    <message>
        <source>A formula has either a &quot;value&quot; or &quot;effects&quot;.</source>
        <translation>Формула має або значення («value»), або ефекти («effects»).</translation>
    </message>
    <message>
        <source>Reactions start whenever they are due, so their pool has no &quot;limit&quot; and is not &quot;manual&quot;.</source>
        <translation>Реакції запускаються, щойно настане їхній час, тож їхній пул не має обмеження («limit») і не буває ручним («manual»).</translation>
    </message>
    <message>
        <source>%1 matters only in a pool that draws.</source>
        <translation>Поле %1 має сенс лише в пулі, з якого тягнуть події.</translation>
    </message>
    <message>
        <source>%1 needs at least one value.</source>
        <translation>Переліку %1 потрібне хоча б одне значення.</translation>
    </message>
    <message>
        <source>There is already a type called %1.</source>
        <translation>Тип із назвою %1 уже є.</translation>
    </message>
    <message>
        <source>No type %1. A type is int, number, bool, text, an enum, a set of an enum, or a kind.</source>
        <translation>Немає типу %1. Тип — це int, number, bool, text, перелік, набір значень переліку або вид.</translation>
    </message>
    <message>
        <source>Only a number can have a %1 or %2.</source>
        <translation>%1 і %2 бувають лише в числа.</translation>
    </message>
    <message>
        <source>No value fits, since %1 is below %2.</source>
        <translation>Жодне значення не підходить, бо %1 менше за %2.</translation>
    </message>
    <message>
        <source>The date is not among &quot;values&quot;. Give the scenario a &quot;year&quot; and a &quot;season&quot;.</source>
        <translation>Дата не належить до значень («values»). Задайте сценарію рік («year») і сезон («season»).</translation>
    </message>
    <message>
        <source>This balance test has no condition yet, so it is not run.</source>
        <translation>Цей тест балансу ще не має умови, тож він не виконується.</translation>
    </message>
    <message>
        <source>%1 and %2 are percentages from 0 to 100, the smaller one first.</source>
        <translation>%1 і %2 — це відсотки від 0 до 100, спершу менший.</translation>
    </message>
    <message>
        <source>&quot;at&quot; is a turn, so it cannot be below 0.</source>
        <translation>«at» — це номер ходу, тож не може бути меншим за 0.</translation>
    </message>
    <message>
        <source>An entity needs a &quot;kind&quot;.</source>
        <translation>Сутності потрібен вид («kind»).</translation>
    </message>
    <message>
        <source>This must be a value of %1, in quotes.</source>
        <translation>Тут має бути значення переліку %1 у лапках.</translation>
    </message>
    <message>
        <source>This must be the id of %1, or null.</source>
        <translation>Тут має бути null або ідентифікатор, за яким стоїть %1.</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <translation>%1 — це не %2.</translation>
    </message>
    <message>
        <source>The number is beyond the limit of ±2^53.</source>
        <translation>Число виходить за межі ±2^53.</translation>
    </message>
    <message>
        <source>This set must be empty.</source>
        <translation>Цей набір має бути порожнім.</translation>
    </message>
    <message>
        <source>This must be %1, in brackets [ ].</source>
        <translation>Тут має бути %1 у квадратних дужках [ ].</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Тут має бути %1.</translation>
    </message>
    <message>
        <source>%1 cannot hold %2, so it becomes %3.</source>
        <translation>%1 не може мати значення %2, тому матиме %3.</translation>
    </message>
    <message>
        <source>The save is damaged: %1 is missing or wrong.</source>
        <translation>Збереження пошкоджено: %1 немає або воно хибне.</translation>
    </message>
    <message>
        <source>The saved value no longer fits.</source>
        <translation>Збережене значення більше не підходить.</translation>
    </message>
    <message>
        <source>What it timed is gone.</source>
        <translation>Того, що він відлічував, більше немає.</translation>
    </message>
    <message>
        <source>The variable is gone.</source>
        <translation>Змінної більше немає.</translation>
    </message>
    <message>
        <source>It happened, but the rules no longer have it.</source>
        <translation>Це сталося, але в правилах цього більше немає.</translation>
    </message>
    <message>
        <source>It has no value in the save.</source>
        <translation>У збереженні немає її значення.</translation>
    </message>
    <message>
        <source>It needs %1.</source>
        <translation>Потрібно %1.</translation>
    </message>
    <message>
        <source>Its role %1 is gone.</source>
        <translation>Її ролі %1 більше немає.</translation>
    </message>
    <message>
        <source>The question is gone.</source>
        <translation>Запитання більше немає.</translation>
    </message>
    <message>
        <source>What was waiting to happen is gone.</source>
        <translation>Того, що мало статися, більше немає.</translation>
    </message>
    <message>
        <source>This text is damaged.</source>
        <translation>Цей текст пошкоджено.</translation>
    </message>
    <message>
        <source>The cases of a flag are true, false and other, not %1.</source>
        <translation>Випадки прапорця — це true, false і other, а не %1.</translation>
    </message>
    <message>
        <source>%1, but {%2} is %3.</source>
        <translation>%1, але {%2} — це %3.</translation>
    </message>
    <message>
        <source>A plural needs a number</source>
        <translation>Для plural потрібне число</translation>
    </message>
    <message>
        <source>This must be a text in quotes.</source>
        <translation>Тут має бути текст у лапках.</translation>
    </message>
    <message>
        <source>A pool was drawn for none.</source>
        <translation>Спроба тягнути з пулу для порожнього посилання (none).</translation>
    </message>
    <message>
        <source>There is nothing to remove: it is none.</source>
        <translation>Нема чого вилучати: посилання порожнє (none).</translation>
    </message>
    <message>
        <source>A field was written through none.</source>
        <translation>Спроба змінити поле через порожнє посилання (none).</translation>
    </message>
    <message>
        <source>One step did more than the limit of 50,000,000 units of work, so the playthrough ends.</source>
        <translation>Один крок забрав понад дозволені 50 000 000 одиниць роботи, тому проходження завершено.</translation>
    </message>
    <message>
        <source>A field was read through none.</source>
        <translation>Спроба прочитати поле через порожнє посилання (none).</translation>
    </message>
    <message>
        <source>random has no whole number between its two values.</source>
        <translation>Між двома значеннями random немає цілого числа.</translation>
    </message>
    <message>
        <source>A required offer is still open after the limit of 100 rounds of answers, so the turn cannot end.</source>
        <translation>Обов’язкова пропозиція досі відкрита після дозволених 100 кіл відповідей, тому хід не може завершитися.</translation>
    </message>
    <message>
        <source>More things are waiting than the limit of 1,000,000, so the playthrough ends.</source>
        <translation>Відкладених дій і пропозицій більше за дозволений 1 000 000, тому проходження завершено.</translation>
    </message>
    <message>
        <source>Events start one another more than the limit of 1,000 deep, so this cycle was dropped: %1.</source>
        <translation>Події запускають одна одну глибше за дозволену 1000 рівнів, тому цей цикл перервано: %1.</translation>
    </message>
    <message>
        <source>This is taken when the player does not answer, and then asks again, so the question never goes away.</source>
        <translation>Цей вибір спрацьовує, коли гравець не відповідає, а тоді питає знову, тож питання ніколи не зникне.</translation>
    </message>
    <message>
        <source>Play is sure to come back here at once, again and again. Put a choice, a chance or a delay in the loop.</source>
        <translation>Гра неодмінно одразу повертатиметься сюди знову й знову. Додайте в це коло вибір, шанс або затримку.</translation>
    </message>
    <message>
        <source>This event happens only once, so firing it again does nothing.</source>
        <translation>Ця подія стається лише раз, тож повторний запуск нічого не дасть.</translation>
    </message>
    <message>
        <source>This event&apos;s cooldown will not have ended, so firing it again does nothing.</source>
        <translation>Перерва цієї події ще не скінчиться, тож повторний запуск нічого не дасть.</translation>
    </message>
    <message>
        <source>To return to a question, use goto.</source>
        <translation>Щоб повернутися до питання, вжийте goto.</translation>
    </message>
    <message>
        <source>The effect before this one changes %1, so the same condition may no longer hold here. Put both into one block.</source>
        <translation>Попередній ефект змінює %1, тож та сама умова тут може вже не виконуватися. Складіть обидва в один блок.</translation>
    </message>
    <message>
        <source>This choice takes more %1 than it requires, so the player may pay less than the price. Make it the price.</source>
        <translation>Цей вибір забирає більше %1, ніж вимагає, тож гравець може заплатити менше за ціну. Зробіть це ціною.</translation>
    </message>
    <message>
        <source>This choice takes %1 but requires none, so a player who has none gets it for free. Make it the price.</source>
        <translation>Цей вибір забирає %1, але не вимагає, тож гравець, який цього не має, отримає все задарма. Зробіть це ціною.</translation>
    </message>
    <message>
        <source>These words say %1, but that is not by how much the choice changes %2. Leave the number out, since a game shows it from the preview, or show a price as {cost_…}.</source>
        <translation>У цих словах стоїть %1, але вибір змінює %2 не на стільки. Приберіть число, бо гра покаже його з передогляду, або покажіть ціну як {cost_…}.</translation>
    </message>
    <message>
        <source>This choice announces and requires %1 of %2, but never takes it. Make it the price.</source>
        <translation>Цей вибір оголошує й вимагає %1 (%2), але ніколи не забирає. Зробіть це ціною.</translation>
    </message>
    <message>
        <source>Each &lt;%1&gt; needs a &lt;/%1&gt; after it, and each &lt;/%1&gt; a &lt;%1&gt; before it.</source>
        <translation>Після кожного &lt;%1&gt; має бути &lt;/%1&gt;, а перед кожним &lt;/%1&gt; має бути &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>Only %1 leads here, and that happens only once, so firing it again does nothing.</source>
        <translation>Сюди веде лише %1, а це стається лише раз, тож повторний запуск нічого не дасть.</translation>
    </message>
    <message>
        <source>The pack&apos;s format rises from %1 to %2, so the game needs a runtime that reads that.</source>
        <translation>Формат пакета зростає з %1 до %2, тож грі потрібен рушій, який його читає.</translation>
    </message>
    <message>
        <source>The pack&apos;s format falls from %1 to %2, so older runtimes read it again, but not the saves made with the newer pack.</source>
        <translation>Формат пакета спадає з %1 до %2, тож старіші рушії знову його читають, але не збереження, зроблені з новішим пакетом.</translation>
    </message>
    <message>
        <source>%1 has other keys.</source>
        <translation>%1 має інші ключі.</translation>
    </message>
    <message>
        <source>%1 is off now, so whatever of it is open or waiting is lost.</source>
        <translation>%1 тепер вимкнено, тож усе її відкрите чи відкладене буде втрачено.</translation>
    </message>
    <message>
        <source>A number&apos;s style is integer, percent or ::group-off, not %1.</source>
        <translation>Стиль числа — це integer, percent або ::group-off, а не %1.</translation>
    </message>
    <message>
        <source>The game&apos;s answer does not fit.</source>
        <translation>Відповідь гри не підходить.</translation>
    </message>
    <message>
        <source>status</source>
        <translation>стан</translation>
    </message>
    <message>
        <source>Previews do not tell what it does</source>
        <translation>Передогляд не каже, що вона робить</translation>
    </message>
    <message>
        <source>price</source>
        <translation>ціна</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>причина</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>рука</translation>
    </message>
    <message>
        <source>Shown only if no other choice is available</source>
        <translation>Видно, лише коли немає іншого доступного вибору</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>параметри</translation>
    </message>
    <message>
        <source>next card</source>
        <translation>наступна картка</translation>
    </message>
    <message>
        <source>It needs format 2: write &quot;format&quot;: 2 in befall.json.</source>
        <translation>Для цього потрібен формат 2: напишіть &quot;format&quot;: 2 у befall.json.</translation>
    </message>
    <message>
        <source>pick is written %1.</source>
        <translation>pick пишеться так: %1.</translation>
    </message>
    <message>
        <source>pick is allowed only in effects and delays, and not within another pick, so that looking never changes play.</source>
        <translation>pick дозволено лише в ефектах і затримках, і не всередині іншого pick, щоб перегляд ніколи не змінював гру.</translation>
    </message>
    <message>
        <source>%1 holds one value for each %2. Say which, in square brackets after its name. A text shows one through a local or a formula.</source>
        <translation>%1 має окреме значення для кожного %2. Укажіть, для якого, у квадратних дужках після назви. Текст показує його через локальне значення або формулу.</translation>
    </message>
    <message>
        <source>Square brackets after a name give a value by key.</source>
        <translation>Квадратні дужки після назви дають значення за ключем.</translation>
    </message>
    <message>
        <source>%1 has no keys.</source>
        <translation>%1 не має ключів.</translation>
    </message>
    <message>
        <source>Only &quot;= true&quot; on a flag, &quot;+=&quot; on a set, and &quot;+=&quot; or &quot;-=&quot; on a number can last for a time, and not on a local.</source>
        <translation>Тимчасовими можуть бути лише &quot;= true&quot; для прапорця, &quot;+=&quot; для набору та &quot;+=&quot; чи &quot;-=&quot; для числа, і не для локального значення.</translation>
    </message>
    <message>
        <source>This changes a number only for a time.</source>
        <translation>Це змінює число лише на час.</translation>
    </message>
    <message>
        <source>No signal %1.</source>
        <translation>Немає сигналу %1.</translation>
    </message>
    <message>
        <source>The signal is written %1(%2).</source>
        <translation>Сигнал пишеться так: %1(%2).</translation>
    </message>
    <message>
        <source>cancel goes by roles, and %1 is a parameter.</source>
        <translation>cancel шукає за ролями, а %1 є параметром.</translation>
    </message>
    <message>
        <source>The pool %1 runs for each %2. Put that one first after &quot;with&quot;, without &quot;%3 =&quot;.</source>
        <translation>Пул %1 працює для кожного %2. Поставте його першим після &quot;with&quot;, без &quot;%3 =&quot;.</translation>
    </message>
    <message>
        <source>No event of the pool %1 has a role or a parameter %2.</source>
        <translation>Жодна подія пулу %1 не має ролі чи параметра %2.</translation>
    </message>
    <message>
        <source>This draw gives values by name.</source>
        <translation>Цей draw передає значення за назвами.</translation>
    </message>
    <message>
        <source>An amount with modifiers needs a &quot;base&quot;.</source>
        <translation>Величині з поправками потрібне поле &quot;base&quot;.</translation>
    </message>
    <message>
        <source>A modifier has either &quot;add&quot; or &quot;times&quot;.</source>
        <translation>Поправка має або &quot;add&quot;, або &quot;times&quot;.</translation>
    </message>
    <message>
        <source>This is an amount with modifiers.</source>
        <translation>Це величина з поправками.</translation>
    </message>
    <message>
        <source>A block has either &quot;if&quot;, &quot;then&quot; and &quot;else&quot;, or &quot;for&quot; and &quot;do&quot;.</source>
        <translation>Блок має або &quot;if&quot;, &quot;then&quot; і &quot;else&quot;, або &quot;for&quot; і &quot;do&quot;.</translation>
    </message>
    <message>
        <source>Blocks nest deeper than the limit of 24 levels.</source>
        <translation>Блоки вкладено глибше за межу в 24 рівні.</translation>
    </message>
    <message>
        <source>This is a block of effects.</source>
        <translation>Це блок ефектів.</translation>
    </message>
    <message>
        <source>A price has more parts than the limit of 32.</source>
        <translation>Ціна має більше частин, ніж дозволені 32.</translation>
    </message>
    <message>
        <source>%1 cannot pay. Only a variable or a field that is a number can.</source>
        <translation>%1 не може платити. Платити може лише числова змінна або поле.</translation>
    </message>
    <message>
        <source>{%1} depends on whom the player picks, so it cannot be shown before that.</source>
        <translation>{%1} залежить від того, кого вибере гравець, тож раніше цього не показати.</translation>
    </message>
    <message>
        <source>%1 is in another event. To start that one, use fire.</source>
        <translation>%1 — в іншій події. Щоб запустити ту подію, вжийте fire.</translation>
    </message>
    <message>
        <source>What has outcomes or choices of its own cannot have a goto.</source>
        <translation>Те, що має власні наслідки чи вибори, не може мати goto.</translation>
    </message>
    <message>
        <source>%1 has a cost or roles, so only what is below it can go there.</source>
        <translation>%1 має ціну або ролі, тож перейти туди може лише те, що нижче.</translation>
    </message>
    <message>
        <source>From %1 on, play needs %2, which is not known here.</source>
        <translation>Починаючи з %1, грі потрібне %2, а тут воно невідоме.</translation>
    </message>
    <message>
        <source>This is a list of pools.</source>
        <translation>Це список пулів.</translation>
    </message>
    <message>
        <source>An event cannot be both in a stand-in and in a pool that is exported.</source>
        <translation>Подія не може бути водночас у заміннику і в пулі, який експортують.</translation>
    </message>
    <message>
        <source>An event can be in only one pool of reactions.</source>
        <translation>Подія може бути лише в одному пулі реакцій.</translation>
    </message>
    <message>
        <source>A formula that the game answers needs a &quot;value&quot; to stand in.</source>
        <translation>Формулі, на яку відповідає гра, потрібне &quot;value&quot;, що її заступить.</translation>
    </message>
    <message>
        <source>Reactions start whenever they are due, so their pool has no &quot;hand&quot;.</source>
        <translation>Реакції починаються, щойно настає їхній час, тож їхній пул не має &quot;hand&quot;.</translation>
    </message>
    <message>
        <source>This must be an object, with a value for each %1 that needs one.</source>
        <translation>Тут має бути об’єкт зі значенням для кожного %1, якому воно потрібне.</translation>
    </message>
    <message>
        <source>A key cannot be none.</source>
        <translation>Ключ не може бути none.</translation>
    </message>
    <message>
        <source>In the property %1:</source>
        <translation>У властивості %1:</translation>
    </message>
    <message>
        <source>The property %1 cannot hold %2.</source>
        <translation>Властивість %1 не може містити %2.</translation>
    </message>
    <message>
        <source>{%1} is both a shared text and a value. Rename one of them.</source>
        <translation>{%1} — водночас спільний текст і значення. Перейменуйте одне з них.</translation>
    </message>
    <message>
        <source>{%1} is a shared text, so it takes nothing after its name.</source>
        <translation>{%1} — спільний текст, тож після його назви нічого не пишуть.</translation>
    </message>
    <message>
        <source>This text gives a number a style.</source>
        <translation>Цей текст задає числу стиль.</translation>
    </message>
    <message>
        <source>A number style needs a number</source>
        <translation>Стилю числа потрібне число</translation>
    </message>
    <message>
        <source>A passage has either a &quot;text&quot; or &quot;one_of&quot;.</source>
        <translation>Уривок має або &quot;text&quot;, або &quot;one_of&quot;.</translation>
    </message>
    <message>
        <source>This is a list of passages.</source>
        <translation>Це список уривків.</translation>
    </message>
    <message>
        <source>The shared text %1 shows itself.</source>
        <translation>Спільний текст %1 показує сам себе.</translation>
    </message>
    <message>
        <source>With those that it shows, the shared text %1 is past the limit of 16 levels or 1,000,000 bytes.</source>
        <translation>Разом із тими, які він показує, спільний текст %1 перевищує межу в 16 рівнів або 1 000 000 байтів.</translation>
    </message>
    <message>
        <source>A key was none.</source>
        <translation>Ключ дорівнював none.</translation>
    </message>
    <message>
        <source>pick has nothing to pick from.</source>
        <translation>pick не має з чого вибирати.</translation>
    </message>
    <message>
        <source>The project has no group %1.</source>
        <translation>У проєкті немає групи %1.</translation>
    </message>
    <message>
        <source>if it is locked</source>
        <translation>якщо недоступно</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>після «%1»</translation>
    </message>
    <message>
        <source>go to “%1”</source>
        <translation>перейти до «%1»</translation>
    </message>
    <message>
        <source>wording %1 of %2</source>
        <translation>варіант %1 з %2</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>якщо %1</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>чернетка</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>потрібно: %1</translation>
    </message>
    <message>
        <source>chance %1</source>
        <translation>шанс %1</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>вага %1</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>лише раз</translation>
    </message>
    <message>
        <source>once in %1</source>
        <translation>раз на %1</translation>
    </message>
    <message>
        <source>if there is no answer</source>
        <translation>якщо немає відповіді</translation>
    </message>
    <message>
        <source>last resort</source>
        <translation>останній вихід</translation>
    </message>
    <message>
        <source>The project has no language %1.</source>
        <translation>У проєкті немає мови %1.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Події</translation>
    </message>
    <message>
        <source>Texts that are not yet translated: %1.</source>
        <translation>Ще не перекладено текстів: %1.</translation>
    </message>
    <message>
        <source>This text has passages. Each needs its line, which begins with its mark: %1.</source>
        <translation>Цей текст має уривки. Кожному потрібен свій рядок, що починається з його позначки: %1.</translation>
    </message>
    <message>
        <source>Write a price as what pays it, and the amount: Money 40.</source>
        <translation>Пишіть ціну як те, чим платять, і кількість: Гроші 40.</translation>
    </message>
    <message>
        <source>Write yes or no.</source>
        <translation>Напишіть yes або no.</translation>
    </message>
    <message>
        <source>Write a number, such as 5 or -20.</source>
        <translation>Напишіть число, наприклад 5 або -20.</translation>
    </message>
    <message>
        <source>%1 can be any of these: %2. Write the id.</source>
        <translation>%1 може означати будь-що з цього: %2. Напишіть ідентифікатор.</translation>
    </message>
    <message>
        <source>A row&apos;s sort is event, choice or outcome, not %1.</source>
        <translation>Вид рядка — це event, choice або outcome, а не %1.</translation>
    </message>
    <message>
        <source>The event&apos;s file cannot be read, so it is left alone.</source>
        <translation>Файл події не читається, тож його не змінено.</translation>
    </message>
    <message>
        <source>No card has this path. For a new one, say in the column &quot;sort&quot; whether it is a choice or an outcome.</source>
        <translation>Картки з таким шляхом немає. Для нової вкажіть у стовпці «sort», чи це choice, чи outcome.</translation>
    </message>
    <message>
        <source>This card has been deleted or moved since the sheet went out. To bring it in as a new one, empty its stamp.</source>
        <translation>Цю картку видалили або перемістили після експорту таблиці. Щоб додати її як нову, очистьте її штамп (stamp).</translation>
    </message>
    <message>
        <source>No card has this path, nor the path above it.</source>
        <translation>Немає картки ні з цим шляхом, ні зі шляхом над ним.</translation>
    </message>
    <message>
        <source>The row has neither a path nor a title.</source>
        <translation>Рядок не має ні шляху, ні назви.</translation>
    </message>
    <message>
        <source>Several events have this title. Give the row a path.</source>
        <translation>Цю назву мають кілька подій. Укажіть у рядку шлях.</translation>
    </message>
    <message>
        <source>A choice or an outcome needs a path, or an event in a row above it.</source>
        <translation>Вибору чи результату потрібен шлях або подія в рядку вище.</translation>
    </message>
    <message>
        <source>An earlier row is about the same card. For a new one, empty the path and give it another title.</source>
        <translation>Про цю картку вже є рядок вище. Для нової очистьте шлях і дайте їй іншу назву.</translation>
    </message>
    <message>
        <source>No column is headed &quot;title&quot; or &quot;path&quot;. Say which column holds the titles.</source>
        <translation>Немає стовпця «title» чи «path». Укажіть, у якому стовпці назви.</translation>
    </message>
    <message>
        <source>Row %1, column %2:</source>
        <translation>Рядок %1, стовпець %2:</translation>
    </message>
    <message>
        <source>Row %1:</source>
        <translation>Рядок %1:</translation>
    </message>
    <message>
        <source>Sheet %1:</source>
        <translation>Аркуш %1:</translation>
    </message>
    <message>
        <source>Column %1, %2, is not read.</source>
        <translation>Стовпець %1, %2, не прочитано.</translation>
    </message>
    <message>
        <source>It has no column of titles or paths, so it is not read.</source>
        <translation>У ньому немає стовпця назв чи шляхів, тож його не прочитано.</translation>
    </message>
    <message>
        <source>It has only one cell, so it is taken for a subheading.</source>
        <translation>У ньому лише одна клітинка, тож його вважають підзаголовком.</translation>
    </message>
    <message>
        <source>Since the sheet went out, the project has changed this to %1.</source>
        <translation>Після експорту таблиці в проєкті це змінили на %1.</translation>
    </message>
    <message>
        <source>The sheet&apos;s is taken.</source>
        <translation>Узято значення з таблиці.</translation>
    </message>
    <message>
        <source>That stays.</source>
        <translation>Воно й лишається.</translation>
    </message>
    <message>
        <source>This sort of card has no %1.</source>
        <translation>Картка цього виду не має поля %1.</translation>
    </message>
    <message>
        <source>The field stays as it was.</source>
        <translation>Поле лишається без змін.</translation>
    </message>
    <message>
        <source>The event comes in as a draft.</source>
        <translation>Подію додано як чернетку.</translation>
    </message>
    <message>
        <source>Drafts, and some fields, need format 2. The project now has that format.</source>
        <translation>Чернеткам і деяким полям потрібен формат 2. Тепер проєкт має цей формат.</translation>
    </message>
    <message>
        <source>The whole event stays as it was.</source>
        <translation>Уся подія лишається без змін.</translation>
    </message>
    <message>
        <source>event</source>
        <translation>подія</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>вибір</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>результат</translation>
    </message>
    <message>
        <source>role</source>
        <translation>роль</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>параметр</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>змінна</translation>
    </message>
    <message>
        <source>field</source>
        <translation>поле</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>value</source>
        <translation>значення</translation>
    </message>
    <message>
        <source>shared text</source>
        <translation>спільний текст</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>сигнал</translation>
    </message>
    <message>
        <source>property</source>
        <translation>властивість</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>сценарій</translation>
    </message>
    <message>
        <source>entity</source>
        <translation>сутність</translation>
    </message>
    <message>
        <source>language</source>
        <translation>мова</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>group</source>
        <translation>група</translation>
    </message>
    <message>
        <source>order of %1</source>
        <translation>порядок: %1</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Проєкт</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>додано: %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>видалено: %1</translation>
    </message>
    <message>
        <source>changed, and one of the two versions cannot be read</source>
        <translation>змінено, і одна з двох версій не читається</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>This needs the program git, which could not be run.</source>
        <translation>Для цього потрібна програма git, яку не вдалося запустити.</translation>
    </message>
    <message>
        <source>Git says: %1</source>
        <translation>Git повідомляє: %1</translation>
    </message>
    <message>
        <source>This is neither a folder that holds a project, nor a git revision of this project.</source>
        <translation>Це не тека з проєктом і не ревізія цього проєкту в git.</translation>
    </message>
    <message>
        <source>The project is not in this revision.</source>
        <translation>У цій ревізії проєкту немає.</translation>
    </message>
    <message>
        <source>a time that varies</source>
        <translation>змінний час</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 року</translation>
    </message>
    <message>
        <source>%1 turns</source>
        <translation>%1 ходу</translation>
    </message>
    <message>
        <source>is</source>
        <translation>=</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>не є</translation>
    </message>
    <message>
        <source>is yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>is no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>has</source>
        <translation>має</translation>
    </message>
    <message>
        <source>lacks</source>
        <translation>не має</translation>
    </message>
    <message>
        <source>has happened</source>
        <translation>уже було</translation>
    </message>
    <message>
        <source>has not happened</source>
        <translation>ще не було</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>цього ходу</translation>
    </message>
    <message>
        <source>not this turn</source>
        <translation>не цього ходу</translation>
    </message>
    <message>
        <source>add</source>
        <translation>додати</translation>
    </message>
    <message>
        <source>gain</source>
        <translation>додати</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>вилучити</translation>
    </message>
    <message>
        <source>lose</source>
        <translation>відняти</translation>
    </message>
    <message>
        <source>times</source>
        <translation>помножити</translation>
    </message>
    <message>
        <source>set to</source>
        <translation>задати</translation>
    </message>
    <message>
        <source>start now</source>
        <translation>почати зараз</translation>
    </message>
    <message>
        <source>start in</source>
        <translation>почати через</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1 навмання</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>до «%1»</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 і %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>не %1</translation>
    </message>
    <message>
        <source>costs %1, by conditions</source>
        <translation>коштує %1, залежно від умов</translation>
    </message>
    <message>
        <source>costs %1 %2</source>
        <translation>коштує %1 %2</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1, якщо %2</translation>
    </message>
    <message>
        <source>sets %1</source>
        <translation>%1 → так</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>%1 → ні</translation>
    </message>
    <message>
        <source>“%1” follows in %2</source>
        <translation>«%1» настане через %2</translation>
    </message>
    <message>
        <source>“%1” follows</source>
        <translation>далі — «%1»</translation>
    </message>
    <message>
        <source>calls off “%1”</source>
        <translation>скасовує «%1»</translation>
    </message>
    <message>
        <source>draws from %1</source>
        <translation>тягне з %1</translation>
    </message>
    <message>
        <source>the game ends</source>
        <translation>гра закінчується</translation>
    </message>
    <message>
        <source>for each %1</source>
        <translation>для кожного %1</translation>
    </message>
    <message>
        <source>%1, otherwise (%2)</source>
        <translation>%1, інакше (%2)</translation>
    </message>
    <message>
        <source>%1 later</source>
        <translation>через %1</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Весна</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Літо</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Осінь</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Зима</translation>
    </message>
    <message>
        <source>sort of people or things</source>
        <translation>вид осіб чи речей</translation>
    </message>
    <message>
        <source>list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>only when another event starts it</source>
        <translation>лише коли її запускає інша подія</translation>
    </message>
    <message>
        <source>has an error, so it does not happen</source>
        <translation>має помилку, тож не відбувається</translation>
    </message>
    <message>
        <source>%1 is not understood. Write a condition such as Money &gt; 40, or the name of a flag.</source>
        <translation>%1 незрозуміло. Напишіть умову, як-от Гроші &gt; 40, або назву прапорця.</translation>
    </message>
    <message>
        <source>This may mean %1% or %2%. Write it with the sign %.</source>
        <translation>Це може означати %1% або %2%. Напишіть зі знаком %.</translation>
    </message>
    <message>
        <source>done</source>
        <translation>завершено</translation>
    </message>
    <message>
        <source>comment by %1</source>
        <translation>коментар від %1</translation>
    </message>
    <message>
        <source>word list</source>
        <translation>список слів</translation>
    </message>
    <message>
        <source>%1 may be thousands, or may have decimals. Write thousands with no sign, or add a 0 to the decimals.</source>
        <translation>%1 може означати тисячі або десятковий дріб. Пишіть тисячі без роздільника або додайте 0 до дробової частини.</translation>
    </message>
    <message>
        <source>It is taken for a row of totals.</source>
        <translation>Його вважають рядком підсумків.</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n рік</numerusform>
            <numerusform>%n роки</numerusform>
            <numerusform>%n років</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n хід</numerusform>
            <numerusform>%n ходи</numerusform>
            <numerusform>%n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>All of that sort are lost.</source>
        <translation>Усіх цього різновиду втрачено.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>The event %1 has no role, so its history cannot be counted for one person or thing.</source>
        <translation>Подія %1 не має ролі, тож її історію не можна рахувати для однієї особи чи речі.</translation>
    </message>
    <message>
        <source>No sort of people or things is called %1.</source>
        <translation>Немає різновиду осіб чи речей із назвою %1.</translation>
    </message>
    <message>
        <source>a sort of people or things, a list, a set or a range</source>
        <translation>різновид осіб чи речей, список, набір або діапазон</translation>
    </message>
    <message>
        <source>a number or a value of a list</source>
        <translation>число або значення зі списку</translation>
    </message>
    <message>
        <source>a value of a list</source>
        <translation>значення зі списку</translation>
    </message>
    <message>
        <source>a person or thing</source>
        <translation>особа чи річ</translation>
    </message>
    <message>
        <source>%1 cannot be changed. Only variables, fields and named values can.</source>
        <translation>%1 не можна змінити. Змінювати можна лише змінні, поля й названі значення.</translation>
    </message>
    <message>
        <source>The formula nests deeper than the limit of 64 levels.</source>
        <translation>Формула вкладена глибше за межу в 64 рівні.</translation>
    </message>
    <message>
        <source>The formula is longer than the limit of 256 operations in a row.</source>
        <translation>Формула довша за межу в 256 дій поспіль.</translation>
    </message>
    <message>
        <source>a sort of people or things</source>
        <translation>різновид осіб чи речей</translation>
    </message>
    <message>
        <source>one %1</source>
        <translation>один %1</translation>
    </message>
    <message>
        <source>Only a variable or a field of people or things can have keys.</source>
        <translation>Ключі може мати лише змінна або поле осіб чи речей.</translation>
    </message>
    <message>
        <source>No list, and no sort of people or things, is called %1.</source>
        <translation>Немає ні списку, ні різновиду осіб чи речей із назвою %1.</translation>
    </message>
    <message>
        <source>A property cannot hold a person or thing.</source>
        <translation>Властивість не може містити особу чи річ.</translation>
    </message>
    <message>
        <source>A reference starts as none. Give it a person or thing in a scenario.</source>
        <translation>Посилання спочатку порожнє. Задайте йому особу чи річ у сценарії.</translation>
    </message>
    <message>
        <source>No person or thing %1.</source>
        <translation>Немає особи чи речі %1.</translation>
    </message>
    <message>
        <source>Its sort %1 is gone.</source>
        <translation>Різновиду %1 більше немає.</translation>
    </message>
    <message>
        <source>{%1} is a person or thing, which has no words. Show one of its fields, as in {%1_name}.</source>
        <translation>{%1} — це особа чи річ, яка не має слів. Покажіть одне з її полів, як-от {%1_name}.</translation>
    </message>
    <message>
        <source>select needs a yes-or-no value or a value of a list</source>
        <translation>select потребує значення «так чи ні» або значення зі списку</translation>
    </message>
    <message>
        <source>There are more entities than the limit of 1,000,000, so the playthrough ends.</source>
        <translation>Осіб і речей більше за межу в 1 000 000, тож проходження завершується.</translation>
    </message>
    <message>
        <source>This is neither a recording nor a save.</source>
        <translation>Це не запис і не збереження.</translation>
    </message>
    <message>
        <source>This Befall was built without its runtime for the web, so it cannot make a play-test page. Run ./dev web once in Befall&apos;s folder, or install a Befall package.</source>
        <translation>Цей Befall зібрано без рушія для вебу, тож він не може створити сторінку для тестування. Один раз виконайте ./dev web у теці Befall або встановіть пакунок Befall.</translation>
    </message>
    <message>
        <source>The project has no scenario %1.</source>
        <translation>У проєкті немає сценарію %1.</translation>
    </message>
    <message>
        <source>An object is needed here.</source>
        <translation>Тут потрібен об’єкт.</translation>
    </message>
    <message>
        <source>%1 is missing, or holds what it cannot.</source>
        <translation>%1 немає, або воно містить недопустиме.</translation>
    </message>
    <message>
        <source>A recording holds at most 1,000,000 turns.</source>
        <translation>Запис уміщає щонайбільше 1 000 000 ходів.</translation>
    </message>
    <message>
        <source>A recording has no field %1 here.</source>
        <translation>У записі тут немає поля %1.</translation>
    </message>
    <message>
        <source>The notes must be a list.</source>
        <translation>Нотатки мають бути списком.</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>запис</translation>
    </message>
    <message>
        <source>It is gone, so the first scenario is played.</source>
        <translation>Його більше немає, тож грається перший сценарій.</translation>
    </message>
    <message>
        <source>It is gone, or its starting value no longer fits.</source>
        <translation>Її більше немає, або її початкове значення вже не підходить.</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>інакше</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>коментар</translation>
    </message>
    <message>
        <source>It needs %1, and nothing that can happen brings that about.</source>
        <translation>Потрібно %1, а ніщо з можливого до цього не веде.</translation>
    </message>
    <message>
        <source>Its conditions cannot all hold at once.</source>
        <translation>Усі умови не можуть виконуватися водночас.</translation>
    </message>
    <message>
        <source>It needs both %1 and %2, and each of those rules the other out.</source>
        <translation>Потрібні і %1, і %2, а вони виключають одне одного.</translation>
    </message>
    <message>
        <source>Its event is off.</source>
        <translation>Цю подію вимкнено.</translation>
    </message>
    <message>
        <source>Its event has an error.</source>
        <translation>У цій події є помилка.</translation>
    </message>
    <message>
        <source>It follows %1, which cannot happen.</source>
        <translation>Це йде після %1, а те статися не може.</translation>
    </message>
    <message>
        <source>It is in no pool, and nothing that can happen fires it.</source>
        <translation>Її немає в жодному пулі, і ніщо з можливого її не запускає.</translation>
    </message>
    <message>
        <source>Its chance is never above 0.</source>
        <translation>Імовірність ніколи не перевищує 0.</translation>
    </message>
    <message>
        <source>There is nothing to tune for: the scenario has no balance test, or no forecast.</source>
        <translation>Немає під що підбирати: у сценарії немає тестів балансу або немає прогнозу.</translation>
    </message>
    <message>
        <source>This is no recording or save, or it was cut short. Ask for the file again.</source>
        <translation>Це не запис і не збереження, або файл обрізано. Попросіть його ще раз.</translation>
    </message>
    <message>
        <source>This is from another project: it has none of these variables.</source>
        <translation>Це з іншого проєкту: там немає жодної з цих змінних.</translation>
    </message>
    <message>
        <source>To dismiss a warning, write its code and a reason: {&quot;no-way-out&quot;: &quot;The game adds a choice&quot;}.</source>
        <translation>Щоб відхилити попередження, напишіть його код і причину: {&quot;no-way-out&quot;: &quot;Гра додає вибір&quot;}.</translation>
    </message>
    <message>
        <source>%1 is read, but nothing sets it.</source>
        <translation>%1 читається, але ніщо цього не задає.</translation>
    </message>
    <message>
        <source>%1 is set, but nothing reads it, and it has no label for players.</source>
        <translation>%1 задається, але ніщо цього не читає, і назви для гравців немає.</translation>
    </message>
    <message>
        <source>This event fires itself again, for ever. Was another event meant?</source>
        <translation>Ця подія запускає саму себе знову, без кінця. Можливо, малася на увазі інша подія?</translation>
    </message>
    <message>
        <source>Players answer after all pools have run, so this comes a turn after %1. To have it at once, fire it from that choice.</source>
        <translation>Гравці відповідають після всіх пулів, тож це настане через хід після %1. Щоб це сталося одразу, запустіть подію з того вибору.</translation>
    </message>
    <message>
        <source>This can never happen.</source>
        <translation>Це ніколи не може статися.</translation>
    </message>
    <message>
        <source>A chart cannot show a text or a set. Ask something about it, as with has or count.</source>
        <translation>Графік не може показати текст або набір. Запитайте щось про нього, наприклад через has або count.</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>мета</translation>
    </message>
    <message>
        <source>choices</source>
        <translation>вибори</translation>
    </message>
    <message>
        <source>No choice %1.</source>
        <translation>Немає вибору %1.</translation>
    </message>
    <message>
        <source>A player plans for 0 to 100 turns.</source>
        <translation>Гравець планує на 0–100 ходів.</translation>
    </message>
    <message>
        <source>%1 is a player that Befall has already.</source>
        <translation>%1 — це гравець, який уже є в Befall.</translation>
    </message>
    <message>
        <source>The player %1 has a mistake. See the project&apos;s warnings.</source>
        <translation>У гравці %1 є помилка. Перегляньте попередження проєкту.</translation>
    </message>
    <message>
        <source>No player %1. There are first, last, random, ignore, the project&apos;s own, and best: or plan: with a formula.</source>
        <translation>Немає гравця %1. Є first, last, random, ignore, гравці проєкту, а також best: або plan: із формулою.</translation>
    </message>
    <message>
        <source>times of “%1”</source>
        <translation>разів «%1»</translation>
    </message>
    <message>
        <source>turns since “%1”</source>
        <translation>ходів після «%1»</translation>
    </message>
    <message>
        <source>It needs both parts of %1, and what brings about one rules out the other.</source>
        <translation>Потрібні обидві частини %1, а те, що дає одну, виключає другу.</translation>
    </message>
    <message>
        <source>It needs both %1 and %2, and what brings about one rules out the other.</source>
        <translation>Потрібні водночас %1 і %2, а те, що дає одне, виключає друге.</translation>
    </message>
    <message>
        <source>Not within %1 turns. With more, it may happen.</source>
        <translation>Не за таку кількість ходів: %1. За більшу це може статися.</translation>
    </message>
    <message>
        <source>A sentence agrees with its %1, which is not filled in.</source>
        <translation>Одне з речень узгоджується з ознакою %1, а її не заповнено.</translation>
    </message>
    <message>
        <source>A sentence needs its form %1, which is not filled in.</source>
        <translation>Одному з речень потрібна форма %1, а її не заповнено.</translation>
    </message>
    <message>
        <source>The forms and traits of names are not in this file. An import keeps them as they are.</source>
        <translation>Форм і ознак імен у цьому файлі немає. Імпорт залишає їх як є.</translation>
    </message>
    <message>
        <source>Name the form by one word: {title, form, dative}.</source>
        <translation>Назвіть форму одним словом: {title, form, dative}.</translation>
    </message>
    <message>
        <source>A text can use number, form, plural, selectordinal and select, but not %1.</source>
        <translation>У тексті можна вживати number, form, plural, selectordinal і select, але не %1.</translation>
    </message>
    <message>
        <source>Only a text can be translated. A list&apos;s values have labels.</source>
        <translation>Перекладати можна лише текст. Значення списку мають назви.</translation>
    </message>
    <message>
        <source>This text uses a form or a trait.</source>
        <translation>Цей текст уживає форму або ознаку.</translation>
    </message>
    <message>
        <source>{%1} has no forms or traits. Only a list&apos;s values and translated names have them.</source>
        <translation>{%1} не має форм і ознак. Вони є лише в значень списку та перекладених імен.</translation>
    </message>
    <message>
        <source>A measure is a number or a condition.</source>
        <translation>Показник — це число або умова.</translation>
    </message>
    <message>
        <source>ARB has no forms, so %1 shows its names as they are.</source>
        <translation>В ARB немає форм, тож %1 показує імена як є.</translation>
    </message>
    <message>
        <source>The same source has another translation in %1: %2.</source>
        <translation>Той самий оригінал має інший переклад у %1: %2.</translation>
    </message>
    <message>
        <source>A glossary goes out as a table: xlsx or csv.</source>
        <translation>Глосарій експортується як таблиця: xlsx або csv.</translation>
    </message>
    <message>
        <source>That project is written in %1, and this one in %2.</source>
        <translation>Той проєкт написано мовою %1, а цей — мовою %2.</translation>
    </message>
    <message>
        <source>%1 is not taken. The name of a form or a trait, and a trait&apos;s value, must be one word.</source>
        <translation>%1 не взято. Назва форми чи ознаки, як і значення ознаки, має бути одним словом.</translation>
    </message>
    <message>
        <source>It has no finished translation, with its source, into a language of the project.</source>
        <translation>Там немає жодного готового перекладу з оригіналом мовою цього проєкту.</translation>
    </message>
    <message>
        <source>Units with no text in %1, the project&apos;s own language, are not used: %2.</source>
        <translation>Не використано одиниць без тексту мовою проєкту (%1): %2.</translation>
    </message>
    <message>
        <source>This is still in the source language: %1.</source>
        <translation>Це досі мовою оригіналу: %1.</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Якщо його відкрито в іншій програмі, закрийте його там.</translation>
    </message>
    <message>
        <source>A glossary holds no notes, so that on %1 is left out.</source>
        <translation>Глосарій не зберігає приміток, тому примітку до %1 пропущено.</translation>
    </message>
    <message>
        <source>The translation varies by {%1}, but every case has the same words.</source>
        <translation>Переклад залежить від {%1}, але в усіх випадках слова однакові.</translation>
    </message>
    <message>
        <source>It is read-only.</source>
        <translation>Він доступний лише для читання.</translation>
    </message>
</context>
<context>
    <name>OddsBar</name>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
</context>
<context>
    <name>OfferCard</name>
    <message>
        <source>Pick: %1</source>
        <translation>Виберіть: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
</context>
<context>
    <name>OffersList</name>
    <message>
        <source>Waiting for you · %1</source>
        <translation>Чекають на вас · %1</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>Чекає на вас</translation>
    </message>
    <message>
        <source>Take back what you last did in this turn</source>
        <translation>Скасувати вашу останню дію в цьому ході</translation>
    </message>
    <message>
        <source>The playthrough is over. Start again, or drag the timeline back.</source>
        <translation>Проходження завершено. Почніть знову або потягніть шкалу часу назад.</translation>
    </message>
    <message>
        <source>Nothing. Press Next turn to see what comes.</source>
        <translation>Нічого. Натисніть «Новий хід», щоб іти далі.</translation>
    </message>
    <message>
        <source>The turn cannot end until this is answered.</source>
        <translation>Без відповіді хід не завершиться.</translation>
    </message>
    <message>
        <source>Coming</source>
        <translation>Попереду</translation>
    </message>
</context>
<context>
    <name>OptionPopup</name>
    <message>
        <source>Search, or type a new one</source>
        <translation>Знайдіть або введіть нове</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Nothing has these words.</source>
        <translation>Нічого не знайдено.</translation>
    </message>
    <message>
        <source>Nothing to pick.</source>
        <translation>Нема з чого вибирати.</translation>
    </message>
</context>
<context>
    <name>ParamList</name>
    <message>
        <source>Add a parameter</source>
        <translation>Додати параметр</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметри</translation>
    </message>
    <message>
        <source>Values that are worked out once, when it starts, such as a random price. Its texts and effects can use them.</source>
        <translation>Значення, які обчислюються один раз, на початку, як-от випадкова ціна. Тексти й наслідки можуть їх уживати.</translation>
    </message>
</context>
<context>
    <name>PassageList</name>
    <message>
        <source>A passage</source>
        <translation>Уривок</translation>
    </message>
    <message>
        <source>These take turns, in a shuffled order.</source>
        <translation>Вони чергуються в перемішаному порядку.</translation>
    </message>
    <message>
        <source>Show it only if…</source>
        <translation>Показувати, лише якщо…</translation>
    </message>
    <message>
        <source>The same, in other words</source>
        <translation>Те саме іншими словами</translation>
    </message>
    <message>
        <source>Use it only if…</source>
        <translation>Вживати, лише якщо…</translation>
    </message>
    <message>
        <source>Used when</source>
        <translation>Вживається, коли</translation>
    </message>
    <message>
        <source>Another wording</source>
        <translation>Інше формулювання</translation>
    </message>
    <message>
        <source>Shown when</source>
        <translation>Видно, коли</translation>
    </message>
</context>
<context>
    <name>PassagesRow</name>
    <message>
        <source>Add a passage that is shown only sometimes</source>
        <translation>Додати уривок, який видно лише іноді</translation>
    </message>
    <message>
        <source>Add another wording</source>
        <translation>Додати інше формулювання</translation>
    </message>
</context>
<context>
    <name>PictureRow</name>
    <message>
        <source>Picture</source>
        <translation>Зображення</translation>
    </message>
    <message>
        <source>Drop it here</source>
        <translation>Відпустіть тут</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Без зображення</translation>
    </message>
    <message>
        <source>Add a picture from a file</source>
        <translation>Додати зображення з файлу</translation>
    </message>
    <message>
        <source>Pick or drop one</source>
        <translation>Виберіть файл</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Немає файлу</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Додати файл</translation>
    </message>
    <message>
        <source>Pick one, or drop a file here. It is copied into the project.</source>
        <translation>Виберіть або перетягніть сюди файл. Його буде скопійовано в проєкт.</translation>
    </message>
</context>
<context>
    <name>PlayerBar</name>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Compare players</source>
        <translation>Порівняти гравців</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>As the player sees it</source>
        <translation>Як це бачить гравець</translation>
    </message>
    <message>
        <source>Sample for %1</source>
        <translation>Зразок для %1</translation>
    </message>
</context>
<context>
    <name>PlayerForm</name>
    <message>
        <source>A simulated player answers the questions in a forecast. Pick it on the Forecast screen, or compare it with others there. It is not exported.</source>
        <translation>Змодельований гравець відповідає на запитання в прогнозі. Оберіть його на екрані «Прогноз» або порівняйте там з іншими. Він не експортується.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>What it wants the most of: a variable, or a formula of several.</source>
        <translation>Чого він хоче якнайбільше: змінна або формула з кількох.</translation>
    </message>
    <message>
        <source>Seeks</source>
        <translation>Прагне</translation>
    </message>
    <message>
        <source>The formula %1</source>
        <translation>Формула %1</translation>
    </message>
    <message>
        <source>Nothing in particular</source>
        <translation>Нічого певного</translation>
    </message>
    <message>
        <source>With 0 it takes what pays at once. With more it can save up and wait, and the forecast takes longer.</source>
        <translation>З 0 він бере те, що дає зиск одразу. З більшим числом він уміє накопичувати й чекати, а прогноз триває довше.</translation>
    </message>
    <message>
        <source>Plans ahead</source>
        <translation>Планує наперед</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>ходів</translation>
    </message>
    <message>
        <source>It keeps each of these from coming true, before it seeks anything.</source>
        <translation>Він передусім не дає справдитися жодній із цих умов, а вже потім прагне мети.</translation>
    </message>
    <message>
        <source>Avoids</source>
        <translation>Уникає</translation>
    </message>
    <message>
        <source>Always takes</source>
        <translation>Завжди обирає</translation>
    </message>
    <message>
        <source>Unless the question must be answered, and nothing else is left.</source>
        <translation>Хіба що відповісти треба, а іншого не лишилося.</translation>
    </message>
    <message>
        <source>Never takes</source>
        <translation>Ніколи не обирає</translation>
    </message>
</context>
<context>
    <name>PoolEvents</name>
    <message>
        <source>Its events, in order</source>
        <translation>Його події по порядку</translation>
    </message>
    <message>
        <source>None yet. Pick this pool in an event’s form.</source>
        <translation>Поки немає. Виберіть цей пул у формі події.</translation>
    </message>
    <message>
        <source>Drag a row, or press Ctrl+↑ or Ctrl+↓. That sets the events’ priorities.</source>
        <translation>Перетягніть рядок або натисніть Ctrl+↑ чи Ctrl+↓. Це задає пріоритети подій.</translation>
    </message>
    <message>
        <source>A formula decides some of their priorities, so the order varies.</source>
        <translation>Деякі пріоритети визначає формула, тож порядок змінюється.</translation>
    </message>
    <message>
        <source>Drag an event to change when it is tried.</source>
        <translation>Перетягніть подію, щоб змінити, коли її пробують.</translation>
    </message>
</context>
<context>
    <name>PoolForm</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Way</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Try all</source>
        <translation>Пробувати всі</translation>
    </message>
    <message>
        <source>each event takes its own chance</source>
        <translation>кожна подія має свій шанс</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Тягнути</translation>
    </message>
    <message>
        <source>like cards from a deck, by weight</source>
        <translation>як карти з колоди, за вагою</translation>
    </message>
    <message>
        <source>React</source>
        <translation>Реагувати</translation>
    </message>
    <message>
        <source>as soon as the conditions come true</source>
        <translation>щойно виконаються умови</translation>
    </message>
    <message>
        <source>How many of its events can happen each time it runs.</source>
        <translation>Скільки подій пулу може статися за один запуск.</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Спроби</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без обмежень</translation>
    </message>
    <message>
        <source>The weight of drawing nothing.</source>
        <translation>Вага того, що не випаде нічого.</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Порожні</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Для кожного</translation>
    </message>
    <message>
        <source>Once, for the world</source>
        <translation>Раз, для світу</translation>
    </message>
    <message>
        <source>While this condition holds nobody is asked, and a choice is taken by weight.</source>
        <translation>Поки ця умова виконується, гравця не питають, а вибір робиться за вагою.</translation>
    </message>
    <message>
        <source>Automatic if</source>
        <translation>Авто, якщо</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ніколи</translation>
    </message>
    <message>
        <source>An event can be drawn again in the same run</source>
        <translation>Подія може випасти знову за той самий запуск</translation>
    </message>
    <message>
        <source>Goes into the pack. Leave this off for a stand-in for the game’s own economy.</source>
        <translation>Входить у пакет. Вимкніть, якщо це замінник власної економіки гри.</translation>
    </message>
    <message>
        <source>Runs only when</source>
        <translation>Працює, лише коли</translation>
    </message>
    <message>
        <source>Runs only when it is drawn</source>
        <translation>Працює, лише коли з нього тягнуть</translation>
    </message>
    <message>
        <source>The game itself draws it</source>
        <translation>З нього тягне сама гра</translation>
    </message>
    <message>
        <source>While so many of its events wait for an answer, no other happens.</source>
        <translation>Поки стільки його подій чекають на відповідь, інші не стаються.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Each turn the pools run in the order of the list, and each tries its own events.</source>
        <translation>Щоходу пули працюють у порядку списку, і кожен пробує свої події.</translation>
    </message>
    <message>
        <source>It runs once for each of them, who takes each event’s first role.</source>
        <translation>Працює раз для кожного з них, і той бере першу роль у кожній події.</translation>
    </message>
    <message>
        <source>How it picks among its events in each turn.</source>
        <translation>Як він щоходу обирає серед своїх подій.</translation>
    </message>
    <message>
        <source>Unless these hold, none of its events is tried.</source>
        <translation>Якщо це не виконано, жодну з його подій не пробують.</translation>
    </message>
</context>
<context>
    <name>PreviewBar</name>
    <message>
        <source>Preview</source>
        <translation>Перегляд</translation>
    </message>
    <message>
        <source>Save this state as a scenario</source>
        <translation>Зберегти цей стан як сценарій</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарій</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>The seed fixes every roll. Try another for other luck.</source>
        <translation>Зерно визначає всі кидки. Змініть його, щоб випало інакше.</translation>
    </message>
    <message>
        <source>Start again (Shift+F5)</source>
        <translation>Почати знову (Shift+F5)</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Новий хід</translation>
    </message>
    <message>
        <source>Play one turn. An offer that runs out takes its default. (F5)</source>
        <translation>Зіграти один хід. У пропозиції, чий термін минув, спрацює типовий вибір. (F5)</translation>
    </message>
    <message>
        <source>Play 10 turns, answering at random (Ctrl+F5)</source>
        <translation>Зіграти 10 ходів, відповідаючи навмання (Ctrl+F5)</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Триває гра…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Pseudo-language</source>
        <translation>Псевдомова</translation>
    </message>
    <message>
        <source>longer, with accents</source>
        <translation>довша, з діакритикою</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>Чому ні?</translation>
    </message>
    <message>
        <source>Why did the selected event happen in this turn, or why not? (F7)</source>
        <translation>Чому вибрана подія сталася цього ходу або чому ні? (F7)</translation>
    </message>
    <message>
        <source>Open a recording or a save…</source>
        <translation>Відкрити запис або збереження…</translation>
    </message>
    <message>
        <source>Save as a recording…</source>
        <translation>Зберегти як запис…</translation>
    </message>
</context>
<context>
    <name>PriceList</name>
    <message>
        <source>Add something to pay</source>
        <translation>Додати, чим платити</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Ціна</translation>
    </message>
    <message>
        <source>What is paid?</source>
        <translation>Чим платять?</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Кількість</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>It is shown on the button. A player who cannot pay cannot take the choice.</source>
        <translation>Її видно на кнопці. Гравець, який не може заплатити, не може зробити цей вибір.</translation>
    </message>
</context>
<context>
    <name>ProblemNote</name>
    <message>
        <source>Create the variable “%1”</source>
        <translation>Створити змінну «%1»</translation>
    </message>
    <message>
        <source>Make it the price</source>
        <translation>Зробити це ціною</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Узяти «%1»</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Відхилити</translation>
    </message>
</context>
<context>
    <name>ProjectForm</name>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>The language that the events are written in.</source>
        <translation>Мова, якою написано події.</translation>
    </message>
    <message>
        <source>Written in</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Календар</translation>
    </message>
    <message>
        <source>Without a calendar there are only turns: no seasons and no years.</source>
        <translation>Без календаря є лише ходи: ні сезонів, ні років.</translation>
    </message>
    <message>
        <source>First year</source>
        <translation>Перший рік</translation>
    </message>
    <message>
        <source>Seasons</source>
        <translation>Сезони</translation>
    </message>
    <message>
        <source>Longest translation, in letters</source>
        <translation>Найдовший переклад, у літерах</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Без межі</translation>
    </message>
    <message>
        <source>One turn is</source>
        <translation>Один хід</translation>
    </message>
    <message>
        <source>One of the seasons below</source>
        <translation>Одна з пір року нижче</translation>
    </message>
    <message>
        <source>Words that the spelling check takes as right, with commas between.</source>
        <translation>Слова, які перевірка правопису вважає правильними, через кому.</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>Список слів</translation>
    </message>
    <message>
        <source>What one turn stands for.</source>
        <translation>Що означає один хід.</translation>
    </message>
    <message>
        <source>Each turn is the next of those below. The year grows after the last one.</source>
        <translation>Кожен хід — наступний із наведених нижче. Після останнього рік збільшується.</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Місяці</translation>
    </message>
    <message>
        <source>Translators are warned when a text is longer than your game has room for.</source>
        <translation>Перекладачі бачать попередження, коли текст довший, ніж уміщає ваша гра.</translation>
    </message>
</context>
<context>
    <name>PropertyForm</name>
    <message>
        <source>A property is a field of your own, such as a sound, in the form of every card. The game finds it in that card’s data.</source>
        <translation>Властивість — це ваше власне поле, як-от звук, у формі кожної картки. Гра знаходить її в даних тієї картки.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>What each card can hold in this property. Your game reads it.</source>
        <translation>Що кожна картка може містити в цій властивості. Це читає ваша гра.</translation>
    </message>
</context>
<context>
    <name>ProseButtons</name>
    <message>
        <source>B</source>
        <comment>bold</comment>
        <translation>Ж</translation>
    </message>
    <message>
        <source>Bold (Ctrl+B)</source>
        <translation>Жирний (Ctrl+B)</translation>
    </message>
    <message>
        <source>I</source>
        <comment>italic</comment>
        <translation>К</translation>
    </message>
    <message>
        <source>Italic (Ctrl+I)</source>
        <translation>Курсив (Ctrl+I)</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>A value, a plural or another wording. You can also type {</source>
        <translation>Значення, множина чи інше формулювання. Можна також набрати {</translation>
    </message>
</context>
<context>
    <name>ProseRow</name>
    <message>
        <source>Edit as an ICU message</source>
        <translation>Редагувати як повідомлення ICU</translation>
    </message>
    <message>
        <source>with its braces</source>
        <translation>з дужками</translation>
    </message>
</context>
<context>
    <name>ProseTools</name>
    <message>
        <source>A value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>a number or a name</source>
        <translation>число чи назва</translation>
    </message>
    <message>
        <source>One or many</source>
        <translation>Один чи багато</translation>
    </message>
    <message>
        <source>1 coin, 2 coins</source>
        <translation>1 монета, 2 монети</translation>
    </message>
    <message>
        <source>He, she or they</source>
        <translation>Він, вона чи вони</translation>
    </message>
    <message>
        <source>words that go by a value</source>
        <translation>слова, що залежать від значення</translation>
    </message>
    <message>
        <source>A shared text</source>
        <translation>Спільний текст</translation>
    </message>
    <message>
        <source>Another wording</source>
        <translation>Інше формулювання</translation>
    </message>
    <message>
        <source>they take turns</source>
        <translation>вони чергуються</translation>
    </message>
    <message>
        <source>The sign {</source>
        <translation>Знак {</translation>
    </message>
    <message>
        <source>Add “%1” to the word list</source>
        <translation>Додати «%1» до списку слів</translation>
    </message>
    <message>
        <source>Search, or type the name of a value</source>
        <translation>Шукайте або введіть назву значення</translation>
    </message>
    <message>
        <source>Which value?</source>
        <translation>Яке значення?</translation>
    </message>
    <message>
        <source>There is no shared text yet. Add one on the World screen.</source>
        <translation>Спільних текстів ще немає. Додайте його на екрані «Світ».</translation>
    </message>
    <message>
        <source>No value here fits. Add a variable on the World screen, or cast a person.</source>
        <translation>Тут немає придатного значення. Додайте змінну на екрані «Світ» або роль.</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>The project or the settings have changed since. Ask again.</source>
        <translation>Відтоді проєкт або налаштування змінилися. Спитайте ще раз.</translation>
    </message>
</context>
<context>
    <name>ReachCard</name>
    <message>
        <source>It looks for a playthrough to every card, with any luck and any answers, or for a proof that there is none.</source>
        <translation>Шукає проходження до кожної картки, за будь-якої вдачі й відповідей, або доказ, що його немає.</translation>
    </message>
    <message>
        <source>Can players reach everything?</source>
        <translation>Чи можуть гравці досягти всього?</translation>
    </message>
    <message>
        <source>Or a condition</source>
        <translation>Або умова</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Пошук</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Довше</translation>
    </message>
    <message>
        <source>Search for up to two minutes</source>
        <translation>Шукати до двох хвилин</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Картка</translation>
    </message>
    <message>
        <source>In the forecast</source>
        <translation>У прогнозі</translation>
    </message>
    <message>
        <source>By search</source>
        <translation>За пошуком</translation>
    </message>
    <message>
        <source>Show this playthrough in the preview</source>
        <translation>Показати це проходження в перегляді</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Як</translation>
    </message>
</context>
<context>
    <name>RecordingSheet</name>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Whoever opens it sees this same playthrough in their preview.</source>
        <translation>Хто його відкриє, побачить у своєму перегляді це саме проходження.</translation>
    </message>
    <message>
        <source>From a play-test page, or from your game. The preview plays it, and a tester’s notes become comments on their cards.</source>
        <translation>Зі сторінки для тестування або з вашої гри. Перегляд його відтворить, а нотатки тестувальника стануть коментарями до карток.</translation>
    </message>
    <message>
        <source>Save the preview as a recording</source>
        <translation>Зберегти перегляд як запис</translation>
    </message>
    <message>
        <source>Open a recording or a save</source>
        <translation>Відкрити запис або збереження</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
</context>
<context>
    <name>ReplacePane</name>
    <message>
        <source>Find in texts</source>
        <translation>Знайти в текстах</translation>
    </message>
    <message>
        <source>Match capitals and small letters</source>
        <translation>Розрізняти великі й малі літери</translation>
    </message>
    <message>
        <source>Whole words only</source>
        <translation>Лише цілі слова</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Замінити на</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Замінити все</translation>
    </message>
    <message>
        <source>Replaced %1. Ctrl+Z undoes that.</source>
        <translation>Замінено %1. Скасувати — Ctrl+Z.</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрити (Esc)</translation>
    </message>
    <message>
        <source>Texts that hold the words</source>
        <translation>Тексти з цими словами</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Замінити</translation>
    </message>
    <message>
        <source>No text has these words.</source>
        <translation>Немає текстів із такими словами.</translation>
    </message>
    <message>
        <source>Type the words to find. Formulas and the names in { } are left alone.</source>
        <translation>Введіть слова для пошуку. Формули й назви в { } лишаться без змін.</translation>
    </message>
</context>
<context>
    <name>ReplayButton</name>
    <message>
        <source>Replay such a run in the preview</source>
        <translation>Відтворити таке проходження в перегляді</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>The report is in %1</source>
        <translation>Звіт збережено в %1</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Зберегти звіт</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
</context>
<context>
    <name>RequirementList</name>
    <message>
        <source>Add a requirement</source>
        <translation>Додати вимогу</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Вимоги</translation>
    </message>
    <message>
        <source>While a requirement fails, the choice is shown but cannot be taken.</source>
        <translation>Поки вимогу не виконано, вибір видно, але він недоступний.</translation>
    </message>
    <message>
        <source>Give a reason</source>
        <translation>Указати причину</translation>
    </message>
    <message>
        <source>What the player is told if it fails</source>
        <translation>Що сказати гравцеві, якщо не виконано</translation>
    </message>
    <message>
        <source>Unless these hold, the choice is shown locked, with your reason.</source>
        <translation>Якщо це не виконано, вибір показано заблокованим, із вашою причиною.</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Mark it reviewed, and go on (F3)</source>
        <translation>Позначити вичитаним і йти далі (F3)</translation>
    </message>
    <message>
        <source>Send back…</source>
        <translation>Повернути…</translation>
    </message>
    <message>
        <source>Make it a draft, say why, and go on (F4)</source>
        <translation>Зробити чернеткою, пояснити чому і йти далі (F4)</translation>
    </message>
    <message>
        <source>Earlier wordings</source>
        <translation>Попередні варіанти</translation>
    </message>
    <message>
        <source>What should change?</source>
        <translation>Що треба змінити?</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>Узяти цей</translation>
    </message>
    <message>
        <source>Draft, next</source>
        <translation>Чернетка, далі</translation>
    </message>
    <message>
        <source>Keep it to do, and go on (Ctrl+Alt+Enter)</source>
        <translation>Залишити незавершеним і йти далі (Ctrl+Alt+Enter)</translation>
    </message>
    <message>
        <source>Sent back: %1</source>
        <translation>Повернуто: %1</translation>
    </message>
</context>
<context>
    <name>ScenarioForm</name>
    <message>
        <source>A scenario is a starting state, for the preview and for a new game.</source>
        <translation>Сценарій — це початковий стан для перегляду й для нової гри.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>The first scenario by id is the default.</source>
        <translation>Типовий сценарій — перший за id.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Рік</translation>
    </message>
    <message>
        <source>the calendar’s first</source>
        <translation>перший у календарі</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Сезон</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Effects before the first turn</source>
        <translation>Ефекти перед першим ходом</translation>
    </message>
    <message>
        <source>Add a balance test</source>
        <translation>Додати тест балансу</translation>
    </message>
    <message>
        <source>Balance tests</source>
        <translation>Тести балансу</translation>
    </message>
    <message>
        <source>The year of the first turn.</source>
        <translation>Рік першого ходу.</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Місяць</translation>
    </message>
    <message>
        <source>Starting values that differ in this scenario.</source>
        <translation>Початкові значення, які в цьому сценарії інші.</translation>
    </message>
    <message>
        <source>They run once, to set the scenario up.</source>
        <translation>Вони виконуються один раз, щоб підготувати сценарій.</translation>
    </message>
    <message>
        <source>What should be true of most playthroughs. The forecast checks it after each edit.</source>
        <translation>Що має справджуватися в більшості проходжень. Прогноз перевіряє це після кожної зміни.</translation>
    </message>
</context>
<context>
    <name>ScriptCard</name>
    <message>
        <source>The words on the button</source>
        <translation>Слова на кнопці</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>The same, in other words</source>
        <translation>Те саме іншими словами</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Що відбувається?</translation>
    </message>
</context>
<context>
    <name>ScriptView</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln слово</numerusform>
            <numerusform>%Ln слова</numerusform>
            <numerusform>%Ln слів</numerusform>
        </translation>
    </message>
    <message>
        <source>A choice, an outcome, a condition or an effect (Ctrl+Enter)</source>
        <translation>Вибір, результат, умова чи ефект (Ctrl+Enter)</translation>
    </message>
</context>
<context>
    <name>SelectRow</name>
    <message>
        <source>Choose</source>
        <translation>Виберіть</translation>
    </message>
</context>
<context>
    <name>SequelNote</name>
    <message>
        <source>That event is in a pool, so it also comes by itself. Its cooldown can then block this start.</source>
        <translation>Ця подія є в пулі, тож трапляється й сама. Тоді її перерва може завадити цьому запуску.</translation>
    </message>
    <message>
        <source>Take it out of the pool</source>
        <translation>Прибрати її з пулу</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>As the system’s</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше ім’я</translation>
    </message>
    <message>
        <source>Shown with your comments</source>
        <translation>Видно біля ваших коментарів</translation>
    </message>
</context>
<context>
    <name>ShareSheet</name>
    <message>
        <source>Wrote %1</source>
        <translation>Записано %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>All events as prose, with their pictures, conditions and effects. It prints well.</source>
        <translation>Усі події суцільним текстом, із малюнками, умовами й наслідками. Зручно друкувати.</translation>
    </message>
    <message>
        <source>A row for each event, choice and outcome. Import the sheet again, and only the cells that were changed come in.</source>
        <translation>По рядку на кожну подію, вибір і результат. Коли імпортуєте таблицю назад, прийдуть лише змінені клітинки.</translation>
    </message>
    <message>
        <source>Write a readable script</source>
        <translation>Записати сценарій для читання</translation>
    </message>
    <message>
        <source>Export events to a spreadsheet</source>
        <translation>Експорт подій у таблицю</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Вебсторінка</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Книга Excel</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Усі групи</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>One file that plays in any browser, drafts included. Send it, or upload it to itch.io. Testers can leave notes, and send you a recording.</source>
        <translation>Один файл, який грає в будь-якому браузері, разом із чернетками. Надішліть його або завантажте на itch.io. Тестувальники можуть лишати нотатки й надсилати вам запис.</translation>
    </message>
    <message>
        <source>Make a play-test page</source>
        <translation>Створити сторінку для тестування</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарій</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>Усі мови</translation>
    </message>
    <message>
        <source>a click on a text shows its key</source>
        <translation>клацання на тексті показує його ключ</translation>
    </message>
</context>
<context>
    <name>SharedList</name>
    <message>
        <source>Remove from all of them</source>
        <translation>Вилучити з усіх</translation>
    </message>
</context>
<context>
    <name>SharedTextForm</name>
    <message>
        <source>A shared text is written and translated once. To show it in any other text, type { there and pick it.</source>
        <translation>Спільний текст пишуть і перекладають один раз. Щоб показати його в іншому тексті, наберіть там { і виберіть його.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Type { to show a value.</source>
        <translation>Наберіть {, щоб показати значення.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>Opening the project…</source>
        <translation>Відкриття проєкту…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png *.jpg *.jpeg)</source>
        <translation>Зображення (*.svg *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Додати зображення</translation>
    </message>
    <message>
        <source>Open a project’s folder</source>
        <translation>Відкрити теку проєкту</translation>
    </message>
    <message>
        <source>If you do not, they are lost.</source>
        <translation>Інакше їх буде втрачено.</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Зберегти зміни в проєкті «%1»?</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Не зберігати</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Гаразд</translation>
    </message>
    <message>
        <source>Import translations</source>
        <translation>Імпорт перекладів</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1, копія</translation>
    </message>
    <message>
        <source>The whole project goes into a new folder, and you go on working there.</source>
        <translation>Увесь проєкт буде записано в нову теку, і далі ви працюватимете в ній.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Зберегти як</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Додати файл</translation>
    </message>
    <message>
        <source>Translations (*.po *.xlf *.xliff *.arb *.xlsx *.csv *.tsv *.txt *.tmx befall.json)</source>
        <translation>Переклади (*.po *.xlf *.xliff *.arb *.xlsx *.csv *.tsv *.txt *.tmx befall.json)</translation>
    </message>
</context>
<context>
    <name>ShortList</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>Ще %Ln</numerusform>
            <numerusform>Ще %Ln</numerusform>
            <numerusform>Ще %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SignalForm</name>
    <message>
        <source>A signal asks the game to do something that Befall cannot, such as to reveal a map. An event sends it as an effect.</source>
        <translation>Сигнал просить гру зробити те, чого Befall не може, як-от відкрити мапу. Подія надсилає його як ефект.</translation>
    </message>
    <message>
        <source>The game knows the signal by this, so tell its programmers if you rename it.</source>
        <translation>Гра впізнає сигнал за цим, тож скажіть її програмістам, якщо перейменуєте.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>What the game is told with it.</source>
        <translation>Що гра дізнається разом із ним.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Event</source>
        <translation>Подія</translation>
    </message>
    <message>
        <source>One event and what follows it (Alt+1)</source>
        <translation>Одна подія та її продовження (Alt+1)</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Мапа</translation>
    </message>
    <message>
        <source>How events lead to one another (Alt+2)</source>
        <translation>Як події ведуть одна до одної (Alt+2)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблиця</translation>
    </message>
    <message>
        <source>Sort, filter and edit many at once (Alt+3)</source>
        <translation>Сортувати, фільтрувати й редагувати гуртом (Alt+3)</translation>
    </message>
    <message>
        <source>An event is something that befalls the player: a fire, a visitor, an offer.</source>
        <translation>Подія — це те, що спіткає гравця: пожежа, гість, пропозиція.</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>Нова подія</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The whole event as a page of prose (Alt+4)</source>
        <translation>Уся подія як сторінка тексту (Alt+4)</translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>Build the events of your game, and play them at once.</source>
        <translation>Створюйте події своєї гри й одразу їх випробовуйте.</translation>
    </message>
    <message>
        <source>Theme and language (Ctrl+,)</source>
        <translation>Тема й мова (Ctrl+,)</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Відкрити…</translation>
    </message>
    <message>
        <source>Open a project’s folder (Ctrl+O)</source>
        <translation>Відкрити теку проєкту (Ctrl+O)</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Новий проєкт</translation>
    </message>
    <message>
        <source>Examples · each opens as your own copy</source>
        <translation>Приклади · відкриваються як ваша копія</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Нещодавні</translation>
    </message>
    <message>
        <source>The projects that you open are listed here. Try an example first.</source>
        <translation>Тут з’являться проєкти, які ви відкривали. Почніть із прикладу.</translation>
    </message>
    <message>
        <source>Open as a translator: only translations and comments can change</source>
        <translation>Відкривати як перекладач: змінювати можна лише переклади й коментарі</translation>
    </message>
</context>
<context>
    <name>StateMark</name>
    <message>
        <source>Missing</source>
        <translation>Немає</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Застарів</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Чернетка</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Перевірте</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Вичитано</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>No problems. The project is ready to export.</source>
        <translation>Проблем немає. Проєкт готовий до експорту.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблеми</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n помилка</numerusform>
            <numerusform>%n помилки</numerusform>
            <numerusform>%n помилок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n попередження</numerusform>
            <numerusform>%n попередження</numerusform>
            <numerusform>%n попереджень</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed outside too; saving asks</source>
        <translation>Є зміни ззовні; запит при збереженні</translation>
    </message>
    <message>
        <source>Also open in another editor</source>
        <translation>Відкрито і в іншому редакторі</translation>
    </message>
    <message numerus="yes">
        <source>%n balance test(s) fail</source>
        <translation>
            <numerusform>Не пройдено %n тест балансу</numerusform>
            <numerusform>Не пройдено %n тести балансу</numerusform>
            <numerusform>Не пройдено %n тестів балансу</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s)</source>
        <translation>
            <numerusform>%n коментар</numerusform>
            <numerusform>%n коментарі</numerusform>
            <numerusform>%n коментарів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln слово</numerusform>
            <numerusform>%Ln слова</numerusform>
            <numerusform>%Ln слів</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismissed: %1</source>
        <translation>Відхилено: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Відхилити</translation>
    </message>
</context>
<context>
    <name>StatusButtons</name>
    <message>
        <source>Ready</source>
        <translation>Готова</translation>
    </message>
    <message>
        <source>It plays, and goes into the pack</source>
        <translation>Грає і входить у пакет</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Чернетка</translation>
    </message>
    <message>
        <source>It plays here, but stays out of the pack</source>
        <translation>Грає тут, але не входить у пакет</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимкнена</translation>
    </message>
    <message>
        <source>It never happens, and its errors stop nothing</source>
        <translation>Ніколи не стається, і її помилки нічого не спиняють</translation>
    </message>
</context>
<context>
    <name>StringAids</name>
    <message>
        <source>Context</source>
        <translation>Контекст</translation>
    </message>
    <message>
        <source>No reference language</source>
        <translation>Без мови для довідки</translation>
    </message>
    <message>
        <source>Reference language</source>
        <translation>Мова для довідки</translation>
    </message>
    <message>
        <source>Add, change or remove a term</source>
        <translation>Додати, змінити чи вилучити термін</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Глосарій</translation>
    </message>
    <message>
        <source>Similar translations</source>
        <translation>Схожі переклади</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>Узяти «%1»</translation>
    </message>
    <message>
        <source>Texts that have the term are checked for its translation. Put / between several; an empty one removes the term.</source>
        <translation>У текстах із цим терміном перевіряється його переклад. Кілька варіантів розділяйте знаком /; порожній переклад вилучає термін.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Terms so far</source>
        <translation>Наявні терміни</translation>
    </message>
</context>
<context>
    <name>StringBench</name>
    <message>
        <source>Go to the source text</source>
        <translation>Перейти до оригіналу</translation>
    </message>
    <message>
        <source>%1 · changed after this was translated</source>
        <translation>%1 · змінено після перекладу</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>Текст оригіналу</translation>
    </message>
    <message>
        <source>Done, next</source>
        <translation>Готово, далі</translation>
    </message>
    <message>
        <source>Ctrl+Enter. Alt+↓ and Alt+↑ move without marking it.</source>
        <translation>Ctrl+Enter. Alt+↓ і Alt+↑ переходять без позначки.</translation>
    </message>
    <message>
        <source>Copy source</source>
        <translation>Копія оригіналу</translation>
    </message>
    <message>
        <source>Ctrl+Space</source>
        <translation>Ctrl+Space</translation>
    </message>
    <message>
        <source>Edit by forms</source>
        <translation>Правити за формами</translation>
    </message>
    <message>
        <source>Edit as one message</source>
        <translation>Правити цілим текстом</translation>
    </message>
    <message>
        <source>Vary by</source>
        <translation>Залежно від</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Нотатка</translation>
    </message>
    <message>
        <source>For you and other translators</source>
        <translation>Для вас та інших перекладачів</translation>
    </message>
</context>
<context>
    <name>StringProblems</name>
    <message numerus="yes">
        <source>Filled in %n string(s).</source>
        <translation>
            <numerusform>Заповнено %n рядок.</numerusform>
            <numerusform>Заповнено %n рядки.</numerusform>
            <numerusform>Заповнено %n рядків.</numerusform>
        </translation>
    </message>
    <message>
        <source>The translation has a mistake, or an argument that the others lack.</source>
        <translation>У перекладі є помилка або аргумент, якого немає в інших рядках.</translation>
    </message>
    <message>
        <source>Dismissed: %1</source>
        <translation>Відхилено: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Відхилити</translation>
    </message>
    <message numerus="yes">
        <source>%n more string(s) with this source to do.</source>
        <translation>
            <numerusform>Ще %n рядок із цим оригіналом чекає на переклад.</numerusform>
            <numerusform>Ще %n рядки з цим оригіналом чекають на переклад.</numerusform>
            <numerusform>Ще %n рядків із цим оригіналом чекають на переклад.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more string(s) with this source, translated otherwise.</source>
        <translation>
            <numerusform>Ще %n рядок із цим оригіналом перекладено інакше.</numerusform>
            <numerusform>Ще %n рядки з цим оригіналом перекладено інакше.</numerusform>
            <numerusform>Ще %n рядків із цим оригіналом перекладено інакше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill in</source>
        <translation>Заповнити</translation>
    </message>
    <message>
        <source>Use this for all</source>
        <translation>Узяти цей для всіх</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
</context>
<context>
    <name>SweepPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Добір</translation>
    </message>
    <message>
        <source>Pick a number to try</source>
        <translation>Виберіть число для добору</translation>
    </message>
    <message>
        <source>from</source>
        <translation>від</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Діапазон</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Що вимірювати</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>щонайменше</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>щонайбільше</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Потрібно</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>і більше</translation>
    </message>
    <message>
        <source>or less</source>
        <translation>і менше</translation>
    </message>
</context>
<context>
    <name>TestForm</name>
    <message>
        <source>At turn</source>
        <translation>На ході</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>останньому</translation>
    </message>
    <message>
        <source>In at least</source>
        <translation>Не менш як у</translation>
    </message>
    <message>
        <source>% of runs</source>
        <translation>% проходжень</translation>
    </message>
    <message>
        <source>In at most</source>
        <translation>Не більш як у</translation>
    </message>
    <message>
        <source>The turn at whose end the condition is tested.</source>
        <translation>Хід, наприкінці якого перевіряється умова.</translation>
    </message>
    <message>
        <source>The test fails if the condition holds in fewer playthroughs than this.</source>
        <translation>Тест не пройдено, якщо умова виконується в меншій частці проходжень.</translation>
    </message>
    <message>
        <source>The test fails if the condition holds in more playthroughs than this.</source>
        <translation>Тест не пройдено, якщо умова виконується в більшій частці проходжень.</translation>
    </message>
</context>
<context>
    <name>TextSection</name>
    <message>
        <source>Add a passage that is shown only sometimes</source>
        <translation>Додати уривок, який видно лише іноді</translation>
    </message>
    <message>
        <source>Another wording</source>
        <translation>Інше формулювання</translation>
    </message>
    <message>
        <source>Several wordings take turns, so that it does not always read the same</source>
        <translation>Кілька формулювань чергуються, щоб текст не був щоразу той самий</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала часу</translation>
    </message>
    <message>
        <source>Turn %1. Click or drag to go back, and answer otherwise.</source>
        <translation>Хід %1. Клацніть або потягніть, щоб повернутися й відповісти інакше.</translation>
    </message>
</context>
<context>
    <name>TimingForm</name>
    <message>
        <source>Answering</source>
        <translation>Відповідь</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Як часто</translation>
    </message>
    <message>
        <source>A pool is a set of events that the game tries together.</source>
        <translation>Пул — це набір подій, які гра пробує разом.</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Пул</translation>
    </message>
    <message>
        <source>Also in…</source>
        <translation>Також у…</translation>
    </message>
    <message>
        <source>How long it waits before it can happen again.</source>
        <translation>Скільки часу має минути, перш ніж подія зможе статися знову.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Перерва</translation>
    </message>
    <message>
        <source>In its pool, the highest goes first.</source>
        <translation>У пулі першою йде подія з найвищим пріоритетом.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Пріоритет</translation>
    </message>
    <message>
        <source>Counted for</source>
        <translation>Рахувати для</translation>
    </message>
    <message>
        <source>Whoever it is started for</source>
        <translation>Того, для кого запущено</translation>
    </message>
    <message>
        <source>The whole world</source>
        <translation>Усього світу</translation>
    </message>
    <message>
        <source>Each %1</source>
        <translation>Кожного в ролі %1</translation>
    </message>
    <message>
        <source>What becomes of the question when this is taken, or when nobody answers.</source>
        <translation>Що стається із запитанням, коли зроблено цей вибір або коли ніхто не відповів.</translation>
    </message>
    <message>
        <source>When it is tried, and how soon it may happen again.</source>
        <translation>Коли її пробують і як скоро вона може статися знову.</translation>
    </message>
    <message>
        <source>Whether “only once”, the cooldown and open offers count for the world or for each person or thing.</source>
        <translation>Чи «лише раз», перерва й відкриті пропозиції рахуються для світу, чи для кожної особи або речі.</translation>
    </message>
</context>
<context>
    <name>TokenEditor</name>
    <message>
        <source>Shows</source>
        <translation>Показує</translation>
    </message>
    <message>
        <source>Goes by</source>
        <translation>Залежить від</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source># stands for the number.</source>
        <translation># означає число.</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Події</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Світ</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Поділитися</translation>
    </message>
    <message>
        <source>Share: a page for testers, a script to read, and spreadsheets</source>
        <translation>Поділитися: сторінка для тестувальників, сценарій для читання й таблиці</translation>
    </message>
    <message>
        <source>Only translations and comments can change</source>
        <translation>Лише переклади й коментарі</translation>
    </message>
</context>
<context>
    <name>TranslateScreen</name>
    <message>
        <source>Add a language</source>
        <translation>Додати мову</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Частина</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Стан</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Рядки</translation>
    </message>
    <message>
        <source>No string has these words.</source>
        <translation>Жоден рядок не містить цих слів.</translation>
    </message>
    <message>
        <source>Nothing here needs you. All shows every string.</source>
        <translation>Тут нічого не потребує уваги. «Усі» показує всі рядки.</translation>
    </message>
    <message>
        <source>The project has only its source language. Add one to translate into, or import a file of translations.</source>
        <translation>У проєкті є лише мова оригіналу. Додайте мову перекладу або імпортуйте файл із перекладами.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Імпорт</translation>
    </message>
    <message>
        <source>A language, or a tag such as pt-BR</source>
        <translation>Мова або код, як-от pt-BR</translation>
    </message>
    <message>
        <source>The tag “%1”</source>
        <translation>Код «%1»</translation>
    </message>
    <message>
        <source>The language was not added</source>
        <translation>Мову не додано</translation>
    </message>
</context>
<context>
    <name>TuneCard</name>
    <message>
        <source>Pick the numbers that may change. It looks for the smallest round changes with which every balance test passes.</source>
        <translation>Оберіть числа, які можна змінювати. Буде знайдено найменші круглі зміни, з якими пройдуть усі тести балансу.</translation>
    </message>
    <message>
        <source>What numbers would work?</source>
        <translation>Які числа підійдуть?</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>Додати число</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Підібрати</translation>
    </message>
    <message>
        <source>from</source>
        <translation>від</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s)</source>
        <translation>
            <numerusform>Застосувати %n зміну</numerusform>
            <numerusform>Застосувати %n зміни</numerusform>
            <numerusform>Застосувати %n змін</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unreadable</name>
    <message>
        <source>%1 cannot be read.

%2

It is kept as it is. Fix it in a text editor, and it is read again.</source>
        <translation>Не вдається прочитати %1.

%2

Файл залишено як є. Виправте його в текстовому редакторі, і його буде прочитано знову.</translation>
    </message>
</context>
<context>
    <name>UsesList</name>
    <message>
        <source>Where it is used</source>
        <translation>Де використовується</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>Go back to the default</source>
        <translation>Повернути типове значення</translation>
    </message>
</context>
<context>
    <name>ValuesList</name>
    <message>
        <source>Click a value to change it</source>
        <translation>Клацніть значення, щоб змінити</translation>
    </message>
    <message>
        <source>Add variables on the World screen.</source>
        <translation>Додайте змінні на екрані «Світ».</translation>
    </message>
</context>
<context>
    <name>VariableForm</name>
    <message>
        <source>Label</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>What players call it</source>
        <translation>Як це називають гравці</translation>
    </message>
    <message>
        <source>The name in formulas. The part before a dot is its group. Renaming follows every use.</source>
        <translation>Назва у формулах. Частина перед крапкою — група. Перейменування оновлює всі згадки.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>A scenario can start it at another value.</source>
        <translation>Сценарій може задати інше початкове значення.</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>На початку</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Мінімум</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>без обмежень</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
    <message>
        <source>The game itself reads or writes it</source>
        <translation>Її читає або змінює сама гра</translation>
    </message>
    <message>
        <source>Such as an opinion of each character, or the support of each faction.</source>
        <translation>Як-от думка про кожного персонажа чи підтримка кожної фракції.</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Містить</translation>
    </message>
    <message>
        <source>One value</source>
        <translation>Одне значення</translation>
    </message>
    <message>
        <source>One value for each: %1</source>
        <translation>Окреме значення для кожного: %1</translation>
    </message>
    <message>
        <source>The name that players see.</source>
        <translation>Назва, яку бачать гравці.</translation>
    </message>
    <message>
        <source>What it holds: a number, yes or no, or a value of a list.</source>
        <translation>Що вона містить: число, «так чи ні» або значення зі списку.</translation>
    </message>
    <message>
        <source>It never goes below this.</source>
        <translation>Значення ніколи не буде меншим за це.</translation>
    </message>
    <message>
        <source>It never goes above this.</source>
        <translation>Значення ніколи не буде більшим за це.</translation>
    </message>
    <message>
        <source>Translators get the names that it holds</source>
        <translation>Перекладачі отримують імена, які тут зберігаються</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>event</source>
        <translation>подія</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>shared text</source>
        <translation>спільний текст</translation>
    </message>
    <message>
        <source>its price</source>
        <translation>його ціна</translation>
    </message>
    <message>
        <source>people or things</source>
        <translation>особи чи речі</translation>
    </message>
</context>
<context>
    <name>WhyList</name>
    <message>
        <source>Back to the log</source>
        <translation>Назад до журналу</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Для кого</translation>
    </message>
    <message>
        <source>Holds now</source>
        <translation>Зараз виконується</translation>
    </message>
    <message>
        <source>Does not hold now</source>
        <translation>Зараз не виконується</translation>
    </message>
    <message>
        <source>Values are those of the moment when the event was looked at.</source>
        <translation>Значення — на ту мить, коли подію розглядали.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>starts</source>
        <translation>запускає</translation>
    </message>
    <message>
        <source>cancels</source>
        <translation>скасовує</translation>
    </message>
    <message>
        <source>history</source>
        <translation>історія</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Без групи</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Світ</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n хід</numerusform>
            <numerusform>%n ходи</numerusform>
            <numerusform>%n ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>varies</source>
        <translation>по-різному</translation>
    </message>
    <message>
        <source>if</source>
        <translation>якщо</translation>
    </message>
    <message>
        <source>else</source>
        <translation>інакше</translation>
    </message>
    <message>
        <source>a field</source>
        <translation>поле</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>чернетка</translation>
    </message>
    <message>
        <source>off</source>
        <translation>вимкнена</translation>
    </message>
    <message>
        <source>may draw</source>
        <translation>може витягти</translation>
    </message>
</context>
<context>
    <name>WordsForm</name>
    <message>
        <source>The words on the button.</source>
        <translation>Слова на кнопці.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Напис</translation>
    </message>
    <message>
        <source>Shown with the button, before the player decides.</source>
        <translation>Видно біля кнопки, перш ніж гравець вирішить.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Line in the log</source>
        <translation>Запис у журналі</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Тон</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Нейтральний</translation>
    </message>
    <message>
        <source>Good news</source>
        <translation>Добра звістка</translation>
    </message>
    <message>
        <source>Bad news</source>
        <translation>Лиха звістка</translation>
    </message>
    <message>
        <source>The heading that players read. Your lists show it too.</source>
        <translation>Заголовок, який читають гравці. Його видно й у ваших списках.</translation>
    </message>
    <message>
        <source>What happens?</source>
        <translation>Що відбувається?</translation>
    </message>
    <message>
        <source>Your game can colour good and bad news.</source>
        <translation>Ваша гра може позначати кольором добрі й погані новини.</translation>
    </message>
</context>
<context>
    <name>WorldScreen</name>
    <message>
        <source>Add to %1</source>
        <translation>Додати до розділу «%1»</translation>
    </message>
    <message>
        <source>Project and calendar</source>
        <translation>Проєкт і календар</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Вище</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Нижче</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублювати</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Нотатка</translation>
    </message>
    <message>
        <source>For you and your team</source>
        <translation>Для вас і вашої команди</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>Дані для гри</translation>
    </message>
    <message>
        <source>Handed to the game untouched: a word, a number or any JSON</source>
        <translation>Передається грі без змін: слово, число чи будь-який JSON</translation>
    </message>
    <message>
        <source>Nothing uses it yet. Pick it in an event.</source>
        <translation>Ще ніде не використовується. Виберіть це в якійсь події.</translation>
    </message>
    <message>
        <source>For your team. Players do not see it.</source>
        <translation>Для вашої команди. Гравці цього не бачать.</translation>
    </message>
    <message>
        <source>It is passed to your game as it is. Ask your programmer what belongs here.</source>
        <translation>Це передається вашій грі без змін. Спитайте програміста, що тут має бути.</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom out (Ctrl+−)</source>
        <translation>Зменшити (Ctrl+−)</translation>
    </message>
    <message>
        <source>Zoom in (Ctrl+=)</source>
        <translation>Збільшити (Ctrl+=)</translation>
    </message>
    <message>
        <source>Show all (Ctrl+0)</source>
        <translation>Показати все (Ctrl+0)</translation>
    </message>
</context>
<context>
    <name>befall::BulkForm</name>
    <message numerus="yes">
        <source>Change %1 of %n event(s)</source>
        <translation>
            <numerusform>зміна поля «%1» у %n події</numerusform>
            <numerusform>зміна поля «%1» у %n подіях</numerusform>
            <numerusform>зміна поля «%1» у %n подіях</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::Catalog</name>
    <message>
        <source>draws by weight</source>
        <translation>тягне за вагою</translation>
    </message>
    <message>
        <source>every turn</source>
        <translation>щоходу</translation>
    </message>
    <message>
        <source>reactions</source>
        <translation>реакції</translation>
    </message>
    <message>
        <source>only when drawn</source>
        <translation>лише коли тягнуть</translation>
    </message>
    <message>
        <source>for each %1</source>
        <translation>для кожного %1</translation>
    </message>
    <message>
        <source>at most %1 a turn</source>
        <translation>до %1 за хід</translation>
    </message>
    <message>
        <source>stand-in, not exported</source>
        <translation>замінник, без експорту</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без пулу</translation>
    </message>
    <message>
        <source>only other events start it</source>
        <translation>запускають лише інші події</translation>
    </message>
    <message>
        <source>No group</source>
        <translation>Без групи</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ціле число</translation>
    </message>
    <message>
        <source>Number with fractions</source>
        <translation>Дробове число</translation>
    </message>
    <message>
        <source>Flag (yes or no)</source>
        <translation>Прапорець (так чи ні)</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>One %1</source>
        <translation>Одне з %1</translation>
    </message>
    <message>
        <source>Set of %1</source>
        <translation>Набір із %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ніхто</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>вбудована</translation>
    </message>
    <message>
        <source>Points to one %1</source>
        <translation>Вказує на один об’єкт «%1»</translation>
    </message>
</context>
<context>
    <name>befall::ChangeList</name>
    <message>
        <source>The last commit</source>
        <translation>Останній коміт</translation>
    </message>
    <message>
        <source>The last save</source>
        <translation>Останнє збереження</translation>
    </message>
    <message>
        <source>Before the last reload</source>
        <translation>До останнього оновлення з диска</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Інша тека…</translation>
    </message>
    <message>
        <source>Take back a change</source>
        <translation>Скасування зміни</translation>
    </message>
    <message>
        <source>This change cannot be taken back</source>
        <translation>Цю зміну не можна скасувати</translation>
    </message>
    <message>
        <source>Git could not be set up</source>
        <translation>Не вдалося налаштувати git</translation>
    </message>
    <message>
        <source>Git now merges this project by id and key. Commit the file .gitattributes.</source>
        <translation>Тепер git зливає цей проєкт за ідентифікаторами й ключами. Закомітьте файл .gitattributes.</translation>
    </message>
</context>
<context>
    <name>befall::ChoicesQuestion</name>
    <message>
        <source>always the best</source>
        <translation>завжди найкращий</translation>
    </message>
    <message>
        <source>makes no difference</source>
        <translation>нічого не змінює</translation>
    </message>
    <message>
        <source>never asked</source>
        <translation>ніколи не питали</translation>
    </message>
    <message>
        <source>Questions: %1 · with a choice that always wins: %2 · that make no difference: %3</source>
        <translation>Запитань: %1 · з вибором, що завжди виграє: %2 · які нічого не змінюють: %3</translation>
    </message>
    <message>
        <source>never available</source>
        <translation>ніколи не доступний</translation>
    </message>
</context>
<context>
    <name>befall::CodeRow</name>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ніхто</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>зараз %1</translation>
    </message>
    <message numerus="yes">
        <source>turn(s)</source>
        <translation>
            <numerusform>хід</numerusform>
            <numerusform>ходи</numerusform>
            <numerusform>ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>one at random</source>
        <translation>один навмання</translation>
    </message>
    <message>
        <source>Draw from %1</source>
        <translation>Тягнути з %1</translation>
    </message>
    <message>
        <source>Signal: %1</source>
        <translation>Сигнал: %1</translation>
    </message>
    <message>
        <source>as it starts</source>
        <translation>як на початку</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>як зазвичай</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>At random, up to</source>
        <translation>Навмання, до</translation>
    </message>
    <message>
        <source>Pick at random: %1</source>
        <translation>Вибрати навмання: %1</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Назвати</translation>
    </message>
    <message>
        <source>Change pool</source>
        <translation>Змінити пул</translation>
    </message>
</context>
<context>
    <name>befall::CommentList</name>
    <message>
        <source>Somebody</source>
        <translation>Хтось</translation>
    </message>
    <message>
        <source>%1, which is gone</source>
        <translation>%1, якої вже немає</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Коментар</translation>
    </message>
    <message>
        <source>Mark a comment</source>
        <translation>Позначення коментаря</translation>
    </message>
    <message>
        <source>Delete a comment</source>
        <translation>Видалення коментаря</translation>
    </message>
</context>
<context>
    <name>befall::Diagram</name>
    <message>
        <source>Add follow-up</source>
        <translation>додавання продовження</translation>
    </message>
    <message>
        <source>“%1” starts “%2”. Its effects say when.</source>
        <translation>«%1» запускає «%2». Коли саме — вказано в ефектах.</translation>
    </message>
    <message>
        <source>Link events</source>
        <translation>з’єднання подій</translation>
    </message>
</context>
<context>
    <name>befall::Document</name>
    <message>
        <source>Rename</source>
        <translation>перейменування</translation>
    </message>
</context>
<context>
    <name>befall::EntityTable</name>
    <message numerus="yes">
        <source>Copied %n row(s), with their headings.</source>
        <translation>
            <numerusform>Скопійовано %n рядок із заголовками.</numerusform>
            <numerusform>Скопійовано %n рядки із заголовками.</numerusform>
            <numerusform>Скопійовано %n рядків із заголовками.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows added: %1. Rows changed: %2.</source>
        <translation>Додано рядків: %1. Змінено рядків: %2.</translation>
    </message>
    <message>
        <source>There are no rows to paste. Copy some in a spreadsheet first.</source>
        <translation>Немає рядків для вставлення. Спершу скопіюйте їх в електронній таблиці.</translation>
    </message>
    <message>
        <source>These columns have no field, and were left out: %1.</source>
        <translation>Для цих стовпців немає поля, тож їх пропущено: %1.</translation>
    </message>
    <message>
        <source>Add a person or thing</source>
        <translation>Додати особу чи річ</translation>
    </message>
    <message>
        <source>Remove a person or thing</source>
        <translation>Прибрати особу чи річ</translation>
    </message>
    <message>
        <source>Paste people or things</source>
        <translation>Вставити осіб чи речі</translation>
    </message>
</context>
<context>
    <name>befall::EventGraph</name>
    <message>
        <source>Move cards</source>
        <translation>переміщення карток</translation>
    </message>
    <message>
        <source>%1 cannot be read, so the cards stay where they are.</source>
        <translation>Не вдається прочитати %1, тож картки лишаються на місці.</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>розкладання карток</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>перез’єднання</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>вилучення зв’язку</translation>
    </message>
    <message>
        <source>Removed the link. The event itself is still in the list.</source>
        <translation>Зв’язок вилучено. Сама подія лишилася у списку.</translation>
    </message>
    <message>
        <source>This card goes on to its own choices or outcomes. To move the other card here, drag that one’s left edge.</source>
        <translation>Ця картка веде до власних виборів чи наслідків. Щоб перенести сюди іншу картку, потягніть її за лівий край.</translation>
    </message>
    <message>
        <source>Go to a card</source>
        <translation>Перейти до картки</translation>
    </message>
    <message>
        <source>A card cannot follow from itself. To go back to it, draw a wire from the right of a card.</source>
        <translation>Картка не може випливати сама з себе. Щоб повернутися до неї, проведіть лінію від правого краю картки.</translation>
    </message>
</context>
<context>
    <name>befall::EventImport</name>
    <message>
        <source>Leave it out</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>Changes a new variable</source>
        <translation>Змінює нову змінну</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Група</translation>
    </message>
    <message>
        <source>Event, choice or outcome</source>
        <translation>Подія, вибір чи результат</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Шлях</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Штамп</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Змінює: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>Rows to add: %1 · to update: %2 · unchanged: %3</source>
        <translation>Рядків додати: %1 · оновити: %2 · без змін: %3</translation>
    </message>
    <message>
        <source>Import events</source>
        <translation>Імпорт подій</translation>
    </message>
    <message>
        <source>Rows added: %1 · updated: %2. Ctrl+Z undoes that.</source>
        <translation>Рядків додано: %1 · оновлено: %2. Ctrl+Z це скасує.</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>its label</source>
        <translation>його напис</translation>
    </message>
    <message>
        <source>A choice’s effects</source>
        <translation>Ефекти вибору</translation>
    </message>
    <message>
        <source>of the one to the left</source>
        <translation>того, що ліворуч</translation>
    </message>
    <message>
        <source>drafts to correct: %1</source>
        <translation>чернеток, які треба виправити: %1</translation>
    </message>
</context>
<context>
    <name>befall::EventList</name>
    <message>
        <source>Plain</source>
        <translation>Проста</translation>
    </message>
    <message>
        <source>something happens</source>
        <translation>щось стається</translation>
    </message>
    <message>
        <source>Success or failure</source>
        <translation>Успіх чи невдача</translation>
    </message>
    <message>
        <source>chance decides</source>
        <translation>вирішує випадок</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Так чи ні</translation>
    </message>
    <message>
        <source>the player decides</source>
        <translation>вирішує гравець</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Ланцюжок</translation>
    </message>
    <message>
        <source>one leads to another</source>
        <translation>одна веде до іншої</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>створення події</translation>
    </message>
    <message>
        <source>Every turn</source>
        <translation>Щоходу</translation>
    </message>
    <message>
        <source>income and upkeep</source>
        <translation>прибуток і витрати</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Фінал</translation>
    </message>
    <message>
        <source>the game is won or lost</source>
        <translation>гру виграно чи програно</translation>
    </message>
</context>
<context>
    <name>befall::EventTable</name>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
</context>
<context>
    <name>befall::Exporter</name>
    <message>
        <source>%1, the source</source>
        <translation>%1, оригінал</translation>
    </message>
    <message>
        <source>%1, %2% translated</source>
        <translation>%1, перекладено %2%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln подія</numerusform>
            <numerusform>%Ln події</numerusform>
            <numerusform>%Ln подій</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s)</source>
        <translation>
            <numerusform>%Ln зображення</numerusform>
            <numerusform>%Ln зображення</numerusform>
            <numerusform>%Ln зображень</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the pack that your players have, to see what this update does to their saves.</source>
        <translation>Укажіть пакет, який мають ваші гравці, щоб побачити, що це оновлення зробить з їхніми збереженнями.</translation>
    </message>
    <message>
        <source>%1 cannot be compared with: %2</source>
        <translation>Не вдається порівняти з %1: %2</translation>
    </message>
    <message>
        <source>Saves made with %1 load whole.</source>
        <translation>Збереження, зроблені з %1, завантажаться повністю.</translation>
    </message>
    <message>
        <source>Saves made with %1 load, with these changes:</source>
        <translation>Збереження, зроблені з %1, завантажаться з такими змінами:</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Нічого не експортовано</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Експортовано до %1</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Змінна</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Подія</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Наслідок</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Роль</translation>
    </message>
    <message>
        <source>Exported to %1. The pack that was there is kept as %2.</source>
        <translation>Експортовано до %1. Пакет, що там був, збережено як %2.</translation>
    </message>
    <message>
        <source>format %1</source>
        <translation>формат %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message numerus="yes">
        <source>players will see %n draft(s)</source>
        <translation>
            <numerusform>гравці побачать %n чернетку</numerusform>
            <numerusform>гравці побачать %n чернетки</numerusform>
            <numerusform>гравці побачать %n чернеток</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::Field</name>
    <message>
        <source>Change %1</source>
        <translation>зміна поля «%1»</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>додавання до поля «%1»</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>зміна порядку</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>перейменування</translation>
    </message>
    <message>
        <source>This is not a picture that can be read. Use SVG, PNG or JPEG.</source>
        <translation>Не вдається прочитати це зображення. Потрібен SVG, PNG або JPEG.</translation>
    </message>
    <message>
        <source>Create variable</source>
        <translation>створення змінної</translation>
    </message>
    <message>
        <source>Made the flag %1, which starts as no. It is on the World screen.</source>
        <translation>Створено прапорець %1 з початковим значенням «ні». Він на екрані «Світ».</translation>
    </message>
    <message>
        <source>Made the number %1, which starts at 0. It is on the World screen.</source>
        <translation>Створено число %1 з початковим значенням 0. Воно на екрані «Світ».</translation>
    </message>
    <message>
        <source>Make it the price</source>
        <translation>Зробити це ціною</translation>
    </message>
</context>
<context>
    <name>befall::Finder</name>
    <message>
        <source>event</source>
        <translation>подія</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>змінна</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>формула</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>пул</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>сценарій</translation>
    </message>
    <message>
        <source>shared text</source>
        <translation>спільний текст</translation>
    </message>
    <message>
        <source>property</source>
        <translation>властивість</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>сигнал</translation>
    </message>
    <message>
        <source>list</source>
        <translation>список</translation>
    </message>
    <message>
        <source>people or things</source>
        <translation>особи чи речі</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>коментар</translation>
    </message>
</context>
<context>
    <name>befall::FolderSync</name>
    <message>
        <source>Merge my changes</source>
        <translation>об’єднання змін</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>вибір моєї версії</translation>
    </message>
    <message>
        <source>No safety copy of your edits can be kept in the project’s folder. Save often.</source>
        <translation>У теці проєкту не вдається тримати резервну копію ваших змін. Зберігайте частіше.</translation>
    </message>
    <message>
        <source>Restore unsaved work</source>
        <translation>відновлення незбереженої роботи</translation>
    </message>
    <message numerus="yes">
        <source>%n more in Changes</source>
        <translation>
            <numerusform>ще %n у «Змінах»</numerusform>
            <numerusform>ще %n у «Змінах»</numerusform>
            <numerusform>ще %n у «Змінах»</numerusform>
        </translation>
    </message>
    <message>
        <source>Reloaded. Only the layout differs.</source>
        <translation>Оновлено з диска. Відрізняється лише розташування.</translation>
    </message>
    <message>
        <source>Reloaded. %1</source>
        <translation>Оновлено з диска. %1</translation>
    </message>
</context>
<context>
    <name>befall::ForecastCharts</name>
    <message>
        <source>set in %1 of runs</source>
        <translation>встановлено в %1 проходжень</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>медіана %1</translation>
    </message>
    <message>
        <source>%1, how many</source>
        <translation>%1, кількість</translation>
    </message>
    <message>
        <source>%1 at the end</source>
        <translation>%1 наприкінці</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Хід %1: %2</translation>
    </message>
    <message>
        <source>Click to replay a run in which it is set</source>
        <translation>Клацніть, щоб відтворити проходження, де його встановлено</translation>
    </message>
    <message>
        <source>Click to replay a run in which it is not set</source>
        <translation>Клацніть, щоб відтворити проходження, де його не встановлено</translation>
    </message>
    <message>
        <source>9 runs in 10 lie from %1 to %2</source>
        <translation>9 проходжень із 10 — від %1 до %2</translation>
    </message>
    <message>
        <source>Click to replay the highest, %1</source>
        <translation>Клацніть, щоб відтворити найвище, %1</translation>
    </message>
    <message>
        <source>Click to replay the lowest, %1</source>
        <translation>Клацніть, щоб відтворити найнижче, %1</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Інші</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Без пулу</translation>
    </message>
    <message>
        <source>holds in %1 of runs</source>
        <translation>справджується в %1 проходжень</translation>
    </message>
    <message>
        <source>Click to replay a run with %1</source>
        <translation>Клацніть, щоб відтворити проходження зі значенням %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>хід %1</translation>
    </message>
    <message>
        <source>year %1</source>
        <translation>рік %1</translation>
    </message>
</context>
<context>
    <name>befall::InfluenceQuestion</name>
    <message>
        <source>Numbers that clearly change it: %1</source>
        <translation>Чисел, що помітно його змінюють: %1</translation>
    </message>
</context>
<context>
    <name>befall::NodeForecast</name>
    <message numerus="yes">
        <source>%1 of players see it (%2), on average %3 times in %n turn(s).</source>
        <translation>
            <numerusform>Це бачать %1 гравців (%2); разів за %n хід у середньому: %3.</numerusform>
            <numerusform>Це бачать %1 гравців (%2); разів за %n ходи в середньому: %3.</numerusform>
            <numerusform>Це бачать %1 гравців (%2); разів за %n ходів у середньому: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing led to it.</source>
        <translation>Ніщо до цього не привело.</translation>
    </message>
    <message>
        <source>Whenever it could happen, other events had filled its pool first.</source>
        <translation>Щоразу, коли вона могла статися, її пул уже заповнили інші події.</translation>
    </message>
    <message numerus="yes">
        <source>It never happened in %Ln run(s). That does not prove it impossible.</source>
        <translation>
            <numerusform>Це не сталося за %Ln проходження, але це не доводить, що воно неможливе.</numerusform>
            <numerusform>Це не сталося за %Ln проходження, але це не доводить, що воно неможливе.</numerusform>
            <numerusform>Це не сталося за %Ln проходжень, але це не доводить, що воно неможливе.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>befall::PlayLog</name>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>rolled %1, needed under %2</source>
        <translation>випало %1, треба менше за %2</translation>
    </message>
    <message>
        <source>rolled %1, needed %2 to %3</source>
        <translation>випало %1, треба від %2 до %3</translation>
    </message>
    <message>
        <source>it has an error</source>
        <translation>в ній є помилка</translation>
    </message>
    <message>
        <source>it happens only once</source>
        <translation>вона стається лише раз</translation>
    </message>
    <message>
        <source>its cooldown has not ended</source>
        <translation>її перерва ще триває</translation>
    </message>
    <message>
        <source>its offer is still open</source>
        <translation>її пропозиція досі відкрита</translation>
    </message>
    <message>
        <source>nobody fits its roles</source>
        <translation>на її ролі ніхто не підходить</translation>
    </message>
    <message>
        <source>its conditions do not hold</source>
        <translation>її умови не виконано</translation>
    </message>
    <message>
        <source>its chance failed</source>
        <translation>її шанс не випав</translation>
    </message>
    <message>
        <source>“%1” was started, but %2.</source>
        <translation>Подію «%1» запущено, але %2.</translation>
    </message>
    <message>
        <source>%1 · random answers</source>
        <translation>%1 · відповіді навмання</translation>
    </message>
    <message>
        <source>%1 · simulated answers</source>
        <translation>%1 · змодельовані відповіді</translation>
    </message>
    <message>
        <source>it is off</source>
        <translation>вона вимкнена</translation>
    </message>
</context>
<context>
    <name>befall::PlayOffers</name>
    <message>
        <source>Not available now</source>
        <translation>Зараз недоступно</translation>
    </message>
    <message>
        <source>next turn</source>
        <translation>наступного ходу</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>через %1</translation>
    </message>
    <message>
        <source>%1 ends</source>
        <translation>Кінець дії: %1</translation>
    </message>
    <message>
        <source>befall.json cannot be read, so these are the last rules that could.</source>
        <translation>Не вдається прочитати befall.json, тож діють останні прочитані правила.</translation>
    </message>
    <message>
        <source>Fault in turn %1, at %2: %3</source>
        <translation>Збій на ході %1, у %2: %3</translation>
    </message>
    <message>
        <source>“%1” has an error, so it does not happen.</source>
        <translation>У події «%1» є помилка, тож вона не стається.</translation>
    </message>
    <message>
        <source>The pool “%1” has an error, so it does not run.</source>
        <translation>У пулі «%1» є помилка, тож він не працює.</translation>
    </message>
    <message>
        <source>Your answer in turn %1 no longer applies: %2</source>
        <translation>Ваша відповідь на ході %1 більше не діє: %2</translation>
    </message>
    <message>
        <source>What you did in turn %1 cannot be done: %2</source>
        <translation>Вашу дію на ході %1 неможливо виконати: %2</translation>
    </message>
    <message>
        <source>Starting values</source>
        <translation>Початкові значення</translation>
    </message>
    <message>
        <source>Whoever fits</source>
        <translation>Будь-хто придатний</translation>
    </message>
    <message>
        <source>later</source>
        <translation>згодом</translation>
    </message>
    <message>
        <source>costs %1 %2</source>
        <translation>коштує %1 %2</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>без змін</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>на %1</translation>
    </message>
    <message>
        <source>Too little: %1</source>
        <translation>Замало: %1</translation>
    </message>
    <message>
        <source>Left out of this playthrough: %1. %2</source>
        <translation>Не ввійшло в це проходження: %1. %2</translation>
    </message>
</context>
<context>
    <name>befall::PlayValues</name>
    <message>
        <source>Values</source>
        <translation>Значення</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
</context>
<context>
    <name>befall::PlayView</name>
    <message>
        <source>Before the first turn</source>
        <translation>До першого ходу</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Хід %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>ніхто</translation>
    </message>
</context>
<context>
    <name>befall::PlayersBeside</name>
    <message>
        <source>Random player</source>
        <translation>Випадковий гравець</translation>
    </message>
    <message>
        <source>Takes the first choice</source>
        <translation>Бере перший вибір</translation>
    </message>
    <message>
        <source>Takes the last choice</source>
        <translation>Бере останній вибір</translation>
    </message>
    <message>
        <source>Ignores offers</source>
        <translation>Не відповідає</translation>
    </message>
    <message>
        <source>Plans ahead for %1</source>
        <translation>Планує заради: %1</translation>
    </message>
    <message>
        <source>Seeks the most %1</source>
        <translation>Прагне найбільше: %1</translation>
    </message>
    <message>
        <source>A player of my own…</source>
        <translation>Власний гравець…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln проходження</numerusform>
            <numerusform>%Ln проходження</numerusform>
            <numerusform>%Ln проходжень</numerusform>
        </translation>
    </message>
    <message>
        <source>playing…</source>
        <translation>грає…</translation>
    </message>
</context>
<context>
    <name>befall::PoolOrder</name>
    <message>
        <source>Reorder</source>
        <translation>зміна порядку</translation>
    </message>
</context>
<context>
    <name>befall::Preview</name>
    <message>
        <source>Saved from the preview, without its history or what was coming. What was timed now lasts for good.</source>
        <translation>Збережено з перегляду, без історії й того, що було попереду. Тимчасове стало постійним.</translation>
    </message>
    <message>
        <source>Save as scenario</source>
        <translation>збереження стану як сценарію</translation>
    </message>
</context>
<context>
    <name>befall::Price</name>
    <message>
        <source>Remove from the price</source>
        <translation>Вилучити з ціни</translation>
    </message>
</context>
<context>
    <name>befall::ProblemList</name>
    <message numerus="yes">
        <source>%Ln event(s)</source>
        <translation>
            <numerusform>%Ln подія</numerusform>
            <numerusform>%Ln події</numerusform>
            <numerusform>%Ln подій</numerusform>
        </translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>не збережено</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>збережено</translation>
    </message>
    <message>
        <source>the folder is gone</source>
        <translation>теки більше немає</translation>
    </message>
    <message>
        <source>Bring a warning back</source>
        <translation>Повернути попередження</translation>
    </message>
    <message>
        <source>Dismiss a warning</source>
        <translation>Відхилити попередження</translation>
    </message>
</context>
<context>
    <name>befall::ReachQuestion</name>
    <message>
        <source>Found: %1 of %2 · impossible: %3 · not found: %4</source>
        <translation>Знайдено: %1 з %2 · неможливо: %3 · не знайдено: %4</translation>
    </message>
    <message>
        <source>No playthrough got there.</source>
        <translation>Жодне проходження туди не дійшло.</translation>
    </message>
    <message>
        <source>In turn %1</source>
        <translation>На ході %1</translation>
    </message>
    <message>
        <source>It needs %1. Nearest in turn %2</source>
        <translation>Потрібно: %1. Найближче на ході %2</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>не знайдено</translation>
    </message>
    <message>
        <source>found</source>
        <translation>знайдено</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>неможливо</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ніколи</translation>
    </message>
    <message>
        <source>“%1” in turn %2</source>
        <translation>«%1» на ході %2</translation>
    </message>
    <message>
        <source>No answer matters on the way there.</source>
        <translation>На шляху туди жодна відповідь не важить.</translation>
    </message>
    <message>
        <source>It takes %1</source>
        <translation>Для цього потрібно: %1</translation>
    </message>
    <message>
        <source>Its conditions held in turn %1, but luck or what leads to it was lacking.</source>
        <translation>Умови виконувалися на ході %1, але забракло удачі або того, що до цього веде.</translation>
    </message>
</context>
<context>
    <name>befall::Recordings</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>In turn %1: %2</source>
        <translation>На ході %1: %2</translation>
    </message>
    <message>
        <source>A tester</source>
        <translation>Тестувальник</translation>
    </message>
    <message>
        <source>Add a tester’s notes</source>
        <translation>Додати нотатки тестувальника</translation>
    </message>
    <message>
        <source>The preview shows that playthrough.</source>
        <translation>Перегляд показує це проходження.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Записано %1</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3</source>
        <translation>%1: було %2, тепер %3</translation>
    </message>
    <message>
        <source>Notes that became comments: %1.</source>
        <translation>Нотаток, що стали коментарями: %1.</translation>
    </message>
    <message>
        <source>With today’s events it ends otherwise: %1.</source>
        <translation>З теперішніми подіями кінець інакший: %1.</translation>
    </message>
</context>
<context>
    <name>befall::ScriptPage</name>
    <message>
        <source>One of these</source>
        <translation>Одне з цих</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>Ще один вибір</translation>
    </message>
    <message>
        <source>Another outcome</source>
        <translation>Ще один результат</translation>
    </message>
    <message>
        <source>beside this one</source>
        <translation>поруч із цим</translation>
    </message>
    <message>
        <source>under this one</source>
        <translation>під цим</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Наслідок</translation>
    </message>
    <message>
        <source>Choice of the event</source>
        <translation>Вибір самої події</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Умова</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Ефект</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Додавання: %1</translation>
    </message>
    <message>
        <source>Remove an empty row</source>
        <translation>Вилучення порожнього рядка</translation>
    </message>
</context>
<context>
    <name>befall::Selection</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n елемент</numerusform>
            <numerusform>%n елементи</numerusform>
            <numerusform>%n елементів</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Скопійовано %1</translation>
    </message>
    <message>
        <source>There are no cards to paste. Copy some first.</source>
        <translation>Немає карток для вставлення. Спершу скопіюйте їх.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>вставлення</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>дублювання</translation>
    </message>
    <message>
        <source>Select the card that should take them, then paste.</source>
        <translation>Виберіть картку, до якої їх додати, а тоді вставте.</translation>
    </message>
    <message>
        <source>Also added to the world: %1</source>
        <translation>До світу також додано: %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>видалення (%1)</translation>
    </message>
    <message>
        <source>Deleted %1. Ctrl+Z undoes that.</source>
        <translation>Видалено %1. Скасувати — Ctrl+Z.</translation>
    </message>
    <message>
        <source>Move to group</source>
        <translation>перенесення в групу</translation>
    </message>
    <message>
        <source>Add choice</source>
        <translation>додавання вибору</translation>
    </message>
    <message>
        <source>Add outcome</source>
        <translation>додавання наслідку</translation>
    </message>
    <message>
        <source>Change status</source>
        <translation>Змінити стан</translation>
    </message>
</context>
<context>
    <name>befall::Settings</name>
    <message>
        <source>Befall %1, under the MIT licence. It uses Qt %2, under the LGPL 3.</source>
        <translation>Befall %1, за ліцензією MIT. Використовує Qt %2, за ліцензією LGPL 3.</translation>
    </message>
</context>
<context>
    <name>befall::Sharing</name>
    <message>
        <source>The file’s name must end in .html, .md, .xlsx or .csv.</source>
        <translation>Назва файлу має закінчуватися на .html, .md, .xlsx або .csv.</translation>
    </message>
</context>
<context>
    <name>befall::Speller</name>
    <message>
        <source>Add to the word list</source>
        <translation>Додавання до списку слів</translation>
    </message>
    <message>
        <source>Spelling is not checked: there is no Hunspell dictionary for %1. LibreOffice has free ones. Put the .dic and .aff files in %2, and start Befall again.</source>
        <translation>Правопис не перевіряється: немає словника Hunspell для мови %1. Безкоштовні словники має LibreOffice. Покладіть файли .dic і .aff у %2 і запустіть Befall знову.</translation>
    </message>
</context>
<context>
    <name>befall::StringCard</name>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
</context>
<context>
    <name>befall::StringContext</name>
    <message>
        <source>Change glossary</source>
        <translation>зміна глосарія</translation>
    </message>
</context>
<context>
    <name>befall::StringEditor</name>
    <message>
        <source>by number</source>
        <translation>за числом</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>Mark translation</source>
        <translation>позначка перекладу</translation>
    </message>
    <message>
        <source>Change note</source>
        <translation>зміна нотатки</translation>
    </message>
    <message>
        <source>Bring a warning back</source>
        <translation>Повернути попередження</translation>
    </message>
    <message>
        <source>by its value</source>
        <translation>за значенням</translation>
    </message>
</context>
<context>
    <name>befall::StringExchange</name>
    <message>
        <source>and %1 more</source>
        <translation>і ще %1</translation>
    </message>
    <message>
        <source>No text matches: %1</source>
        <translation>Немає таких текстів: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>Import translations</source>
        <translation>Імпорт перекладів</translation>
    </message>
    <message>
        <source>Conflict. The text that you do not pick is kept beside the string.</source>
        <translation>Конфлікт. Текст, якого ви не оберете, збережеться поряд із рядком.</translation>
    </message>
    <message>
        <source>The file has a blank here.</source>
        <translation>У файлі тут порожньо.</translation>
    </message>
    <message>
        <source>The file has only a copy of the source.</source>
        <translation>У файлі лише копія оригіналу.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Не читається</translation>
    </message>
    <message>
        <source>Plural</source>
        <translation>Множина</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Читати</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Оригінал</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Нотатка</translation>
    </message>
    <message>
        <source>a translator’s comment</source>
        <translation>коментар перекладача</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Контекст</translation>
    </message>
    <message>
        <source>not imported</source>
        <translation>не імпортується</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>of each row</source>
        <translation>кожного рядка</translation>
    </message>
    <message>
        <source>The language was not added</source>
        <translation>Мову не додано</translation>
    </message>
    <message>
        <source>The file’s text has a mistake.</source>
        <translation>Текст у файлі містить помилку.</translation>
    </message>
    <message>
        <source>Words: %L1 new, %L2 changed, %L3 in drafts, %L4 done, and %L5 in repetitions.</source>
        <translation>Слів: нових %L1, змінених %L2, у чернетках %L3, готових %L4, у повторах %L5.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>for the designer</source>
        <translation>для дизайнера</translation>
    </message>
    <message>
        <source>A comment on %1: %2</source>
        <translation>Коментар до %1: %2</translation>
    </message>
</context>
<context>
    <name>befall::StringGrammar</name>
    <message>
        <source>Translate</source>
        <translation>Переклад</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Як є</translation>
    </message>
</context>
<context>
    <name>befall::StringList</name>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Вибір</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Назва</translation>
    </message>
    <message>
        <source>The project already has this language.</source>
        <translation>У проєкті вже є ця мова.</translation>
    </message>
    <message>
        <source>Add language</source>
        <translation>додавання мови</translation>
    </message>
    <message>
        <source>Remove language</source>
        <translation>вилучення мови</translation>
    </message>
    <message>
        <source>Purge translations</source>
        <translation>прибирання перекладів</translation>
    </message>
</context>
<context>
    <name>befall::StringRepetitions</name>
    <message>
        <source>Fill in repetitions</source>
        <translation>Заповнити повтори</translation>
    </message>
</context>
<context>
    <name>befall::StringReview</name>
    <message>
        <source>Approve</source>
        <translation>Схвалити</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>Повернути на доопрацювання</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Шукаю…</translation>
    </message>
    <message>
        <source>The last save</source>
        <translation>Останнє збереження</translation>
    </message>
    <message>
        <source>These translations are not kept in git, so only the last save is known.</source>
        <translation>Ці переклади не зберігаються в git, тому відоме лише останнє збереження.</translation>
    </message>
    <message>
        <source>It has had no other wording.</source>
        <translation>Інших варіантів не було.</translation>
    </message>
    <message>
        <source>What differs from the present wording is underlined.</source>
        <translation>Підкреслено те, що відрізняється від теперішнього варіанта.</translation>
    </message>
</context>
<context>
    <name>befall::Sweeper</name>
    <message>
        <source>balance test</source>
        <translation>тест балансу</translation>
    </message>
    <message>
        <source>Players who see “%1”, %</source>
        <translation>Гравці, які бачать «%1», %</translation>
    </message>
    <message>
        <source>“%1”, times a run</source>
        <translation>«%1», разів за проходження</translation>
    </message>
    <message>
        <source>%1, median at the end</source>
        <translation>%1, медіана наприкінці</translation>
    </message>
    <message>
        <source>Give two different numbers to go from and to.</source>
        <translation>Укажіть два різні числа: від і до.</translation>
    </message>
    <message>
        <source>Pick any number of any event, to see what changing it would do.</source>
        <translation>Виберіть будь-яке число будь-якої події, щоб побачити, що дасть його зміна.</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>зараз %1</translation>
    </message>
    <message>
        <source>No value of this range gives a forecast.</source>
        <translation>Жодне значення з цього діапазону не дає прогнозу.</translation>
    </message>
    <message>
        <source>Say what is wanted, to get the value that meets it.</source>
        <translation>Укажіть, що потрібно, і отримаєте значення, яке це дає.</translation>
    </message>
    <message>
        <source>No value of this range meets what is wanted.</source>
        <translation>Жодне значення з цього діапазону не дає потрібного.</translation>
    </message>
    <message>
        <source>The present value meets what is wanted.</source>
        <translation>Теперішнє значення дає потрібне.</translation>
    </message>
    <message>
        <source>Set it to %1</source>
        <translation>Поставити %1</translation>
    </message>
    <message>
        <source>Apply the sweep</source>
        <translation>Застосувати добір</translation>
    </message>
    <message>
        <source>Pick what to measure.</source>
        <translation>Виберіть, що вимірювати.</translation>
    </message>
</context>
<context>
    <name>befall::TextSearch</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n збіг</numerusform>
            <numerusform>%n збіги</numerusform>
            <numerusform>%n збігів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n text(s)</source>
        <translation>
            <numerusform>у %n тексті</numerusform>
            <numerusform>у %n текстах</numerusform>
            <numerusform>у %n текстах</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>заміна</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>заміна всіх збігів</translation>
    </message>
    <message>
        <source>note</source>
        <translation>нотатка</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>коментар</translation>
    </message>
</context>
<context>
    <name>befall::Thing</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Рядок %1: %2</translation>
    </message>
    <message>
        <source>Nowhere: it ends here</source>
        <translation>Нікуди: тут кінець</translation>
    </message>
    <message>
        <source>back to it</source>
        <translation>назад до неї</translation>
    </message>
    <message>
        <source>Change pool</source>
        <translation>Змінити пул</translation>
    </message>
</context>
<context>
    <name>befall::TokenForm</name>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>інакше</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>рівно %1</translation>
    </message>
</context>
<context>
    <name>befall::TuneQuestion</name>
    <message>
        <source>%1 is no longer in the project.</source>
        <translation>%1 у проєкті більше немає.</translation>
    </message>
    <message>
        <source>%1 needs two numbers for its range.</source>
        <translation>%1 потребує двох чисел для діапазону.</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>лишається</translation>
    </message>
    <message>
        <source>moves a test by up to %1</source>
        <translation>зрушує тест щонайбільше на %1</translation>
    </message>
    <message>
        <source>%1 at turn %2</source>
        <translation>%1 на ході %2</translation>
    </message>
    <message>
        <source>All balance tests pass, in %L1 new runs.</source>
        <translation>Усі тести балансу пройдено; нових проходжень: %L1.</translation>
    </message>
    <message>
        <source>No values pass all the tests. These come nearest, in %L1 new runs.</source>
        <translation>Немає значень, з якими пройдуть усі тести. Ці найближчі; нових проходжень: %L1.</translation>
    </message>
    <message>
        <source>“%1” pulls against “%2”.</source>
        <translation>«%1» суперечить «%2».</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Підібрати</translation>
    </message>
</context>
<context>
    <name>befall::TypoOnly</name>
    <message>
        <source>Typo only</source>
        <translation>Лише одрук</translation>
    </message>
</context>
<context>
    <name>befall::Uses</name>
    <message>
        <source>starts</source>
        <translation>запускає</translation>
    </message>
    <message>
        <source>cancels</source>
        <translation>скасовує</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>змінює</translation>
    </message>
    <message>
        <source>shows</source>
        <translation>показує</translation>
    </message>
    <message>
        <source>is in it</source>
        <translation>у пулі</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>читає</translation>
    </message>
    <message numerus="yes">
        <source>Changed or started in %n place(s)</source>
        <translation>
            <numerusform>Змінюється чи запускається в %n місці</numerusform>
            <numerusform>Змінюється чи запускається в %n місцях</numerusform>
            <numerusform>Змінюється чи запускається в %n місцях</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>read in %n place(s)</source>
        <translation>
            <numerusform>читається в %n місці</numerusform>
            <numerusform>читається в %n місцях</numerusform>
            <numerusform>читається в %n місцях</numerusform>
        </translation>
    </message>
    <message>
        <source>goes to it</source>
        <translation>переходить до неї</translation>
    </message>
    <message>
        <source>costs</source>
        <translation>коштує</translation>
    </message>
    <message>
        <source>sends</source>
        <translation>надсилає</translation>
    </message>
</context>
<context>
    <name>befall::Verdicts</name>
    <message>
        <source>Add a balance test</source>
        <translation>Додати тест балансу</translation>
    </message>
    <message>
        <source>Not a test yet</source>
        <translation>Тест ще не готовий</translation>
    </message>
    <message>
        <source>too close to be sure</source>
        <translation>надто близько, щоб бути певним</translation>
    </message>
    <message>
        <source>Before the first turn</source>
        <translation>До першого ходу</translation>
    </message>
    <message>
        <source>Other endings</source>
        <translation>Інші кінцівки</translation>
    </message>
    <message>
        <source>Still going</source>
        <translation>Ще триває</translation>
    </message>
</context>
<context>
    <name>befall::WhyNot</name>
    <message>
        <source>yes</source>
        <translation>так</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ні</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>немає</translation>
    </message>
    <message>
        <source>Happened instead: %1</source>
        <translation>Натомість сталося: %1</translation>
    </message>
    <message>
        <source>Role “%1”</source>
        <translation>Роль «%1»</translation>
    </message>
    <message>
        <source>It is in no pool, and nothing fired it in this turn.</source>
        <translation>Вона не входить до жодного пулу, і цього ходу ніщо її не запустило.</translation>
    </message>
    <message>
        <source>Nothing looked at it in this turn.</source>
        <translation>Цього ходу ніщо її не розглядало.</translation>
    </message>
    <message>
        <source>Ready in turn %1</source>
        <translation>Буде готова на ході %1</translation>
    </message>
    <message>
        <source>%1 was cast instead</source>
        <translation>Натомість узято: %1</translation>
    </message>
    <message>
        <source>The roll is %1; it needs under %2</source>
        <translation>Випадає %1, а треба менше за %2</translation>
    </message>
    <message>
        <source>Its odds were %1%.</source>
        <translation>Її шанси були %1%.</translation>
    </message>
    <message>
        <source>Select an event, to see what lets it happen or stops it.</source>
        <translation>Виберіть подію, щоб побачити, що дає їй статися чи зупиняє її.</translation>
    </message>
    <message>
        <source>“%1” happened in this turn.</source>
        <translation>«%1» сталася цього ходу.</translation>
    </message>
    <message>
        <source>“%1” did not happen in this turn.</source>
        <translation>«%1» не сталася цього ходу.</translation>
    </message>
    <message>
        <source>“%1” was started by Fire now. By itself it did not happen.</source>
        <translation>«%1» запущено вручну. Сама вона не сталася.</translation>
    </message>
    <message>
        <source>%1, as an example</source>
        <translation>%1, для прикладу</translation>
    </message>
    <message>
        <source>Anyone as “%1”</source>
        <translation>Будь-хто в ролі «%1»</translation>
    </message>
    <message>
        <source>%1: it has never happened</source>
        <translation>%1: цього ще не було</translation>
    </message>
    <message>
        <source>the same event, to another</source>
        <translation>ця сама подія, з кимось іншим</translation>
    </message>
    <message>
        <source>A condition of its pool</source>
        <translation>Умова її пулу</translation>
    </message>
    <message>
        <source>It was not tried for %1 in this turn.</source>
        <translation>Цього ходу її не пробували для «%1».</translation>
    </message>
    <message>
        <source>“%1” happened in this turn, for %2.</source>
        <translation>Подія «%1» сталася цього ходу для «%2».</translation>
    </message>
    <message>
        <source>“%1” did not happen in this turn for %2.</source>
        <translation>Подія «%1» не сталася цього ходу для «%2».</translation>
    </message>
    <message>
        <source>%1 of %2 are open</source>
        <translation>відкрито %1 із %2</translation>
    </message>
    <message>
        <source>It starts at %1</source>
        <translation>Починається з %1</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, бо %2</translation>
    </message>
    <message>
        <source>not %1, which needs %2</source>
        <translation>без %1, бо потрібно: %2</translation>
    </message>
    <message>
        <source>always</source>
        <translation>завжди</translation>
    </message>
    <message>
        <source>It can be started by: %1</source>
        <translation>Її можуть запустити: %1</translation>
    </message>
    <message>
        <source>“%1” can be taken now.</source>
        <translation>«%1» можна обрати зараз.</translation>
    </message>
    <message>
        <source>“%1” cannot be taken now.</source>
        <translation>«%1» зараз обрати не можна.</translation>
    </message>
    <message>
        <source>Play did not come to “%1”.</source>
        <translation>Гра не дійшла до «%1».</translation>
    </message>
</context>
<context>
    <name>befall::Workspace</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, рядок %2</translation>
    </message>
    <message>
        <source>The project cannot be opened</source>
        <translation>Не вдається відкрити проєкт</translation>
    </message>
    <message>
        <source>The example cannot be copied</source>
        <translation>Не вдається скопіювати приклад</translation>
    </message>
    <message>
        <source>The project cannot be made</source>
        <translation>Не вдається створити проєкт</translation>
    </message>
    <message>
        <source>Some files could not be put in place</source>
        <translation>Деякі файли не вдалося покласти на місце</translation>
    </message>
    <message>
        <source>The project was not saved. Your work is still here.</source>
        <translation>Проєкт не збережено. Ваша робота досі тут.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Збережено як %1</translation>
    </message>
    <message>
        <source>That needs format 2, so the project has it now.</source>
        <translation>Для цього потрібен формат 2, тож тепер проєкт має його.</translation>
    </message>
    <message>
        <source>These fields meant nothing until now, and have moved into the game data: %1.</source>
        <translation>Ці поля досі нічого не означали, тож їх перенесено в дані гри: %1.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Нічого не змінено</translation>
    </message>
    <message>
        <source>The project is open for a translator, so only translations and comments can change. To change more, close it, and open it without “Open as a translator”.</source>
        <translation>Проєкт відкрито для перекладача, тому змінювати можна лише переклади й коментарі. Щоб змінити більше, закрийте його й відкрийте без «Відкривати як перекладач».</translation>
    </message>
</context>
<context>
    <name>befall::WorldList</name>
    <message>
        <source>Project and calendar</source>
        <translation>Проєкт і календар</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Сценарії</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Пули</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Формули</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Змінні</translation>
    </message>
    <message>
        <source>Add to the world</source>
        <translation>додавання до світу</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>зміна порядку</translation>
    </message>
    <message>
        <source>Shared texts</source>
        <translation>Спільні тексти</translation>
    </message>
    <message>
        <source>Signals to the game</source>
        <translation>Сигнали для гри</translation>
    </message>
    <message>
        <source>Properties of cards</source>
        <translation>Властивості карток</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Списки</translation>
    </message>
    <message>
        <source>People and things</source>
        <translation>Особи й речі</translation>
    </message>
    <message>
        <source>Change the calendar</source>
        <translation>Зміна календаря</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Змодельовані гравці</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor for the random and choice events of turn-based games.</source>
        <translation>Редактор випадкових подій і подій із вибором для покрокових ігор.</translation>
    </message>
    <message>
        <source>A project&apos;s folder.</source>
        <translation>Тека проєкту.</translation>
    </message>
    <message>
        <source>Open your own copy of a bundled example.</source>
        <translation>Відкрити власну копію вбудованого прикладу.</translation>
    </message>
    <message>
        <source>Let only translations and comments change.</source>
        <translation>Дозволити змінювати лише переклади й коментарі.</translation>
    </message>
</context>
</TS>
