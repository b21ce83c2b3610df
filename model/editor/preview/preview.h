#pragma once

#include "model/editor/document/document.h"
#include "model/forecast/setup.h"
#include "model/preview/world_state.h"
#include "runtime/game/replay.h"

namespace befall {

/// A scenario, a seed and a list of inputs, played on the real runtime, and played again after each edit.
class Preview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString scenario READ scenario WRITE setScenario NOTIFY played)
    Q_PROPERTY(QString seed READ seed WRITE setSeed NOTIFY played)
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY played)
    Q_PROPERTY(int turn READ turn NOTIFY played)
    Q_PROPERTY(int lastTurn READ lastTurn NOTIFY played)
    Q_PROPERTY(bool canStep READ canStep NOTIFY busyChanged)
    Q_PROPERTY(bool canTakeBack READ canTakeBack NOTIFY played)
    Q_PROPERTY(bool busy READ busy NOTIFY busyChanged)
    /// Whether "Why not?" is shown.
    Q_PROPERTY(bool asksWhy MEMBER asksWhy_ WRITE setAsksWhy NOTIFY asksWhyChanged)

public:
    explicit Preview(Document& document);
    static Preview* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Preview(singletonOf<Document>(*engine));
    }

    Q_INVOKABLE void nextTurn();
    /// Answers at random on the way.
    Q_INVOKABLE void playTurns(int count);
    /// One run of a forecast, up to the answers of that turn.
    void showRun(const Setup& setup, Witness witness);
    void show(Script script);
    /// To the start of a turn, before its answers. What came later is kept until the user does otherwise.
    Q_INVOKABLE void rewind(int turn);
    Q_INVOKABLE void restart();
    /// Forgets the last thing done in this turn.
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void answer(int offer, const QString& choice, const QStringList& targets = {});
    /// `entity` is empty for the world. Gives why it cannot be done, or nothing.
    Q_INVOKABLE QString setValue(const QString& entity, const QString& variable, const QVariant& value);
    /// Starts the event that holds this card past its gates; if the card is an outcome, that one is picked.
    Q_INVOKABLE void fire(const QString& address, const QStringList& cast = {});
    Q_INVOKABLE void saveAsScenario();

    [[nodiscard]] const Replay* replay() const { return replay_.get(); }
    [[nodiscard]] const World* world() const { return replay_ ? &replay_->world() : nullptr; }
    /// The path that Fire now last started in the turn that is shown, if any.
    [[nodiscard]] std::string firedPath() const;
    [[nodiscard]] bool isPseudo() const { return language_ == "pseudo"; }
    /// The nodes that have happened in the turn that is shown.
    [[nodiscard]] std::set<std::string> pathsJustPlayed() const;
    [[nodiscard]] Index languageIndex() const;
    /// The simulated player who answered in that turn; empty if none did.
    [[nodiscard]] std::string playerOf(double turn) const;
    [[nodiscard]] const Script& script() const { return script_; }
    /// The inputs that no longer apply.
    [[nodiscard]] const std::vector<Input>& skipped() const { return skipped_; }
    void setAsksWhy(bool asks);

    [[nodiscard]] QString scenario() const;
    void setScenario(const QString& id);
    [[nodiscard]] QString seed() const { return QString::number(script_.seed); }
    void setSeed(const QString& seed);
    [[nodiscard]] QString language() const;
    void setLanguage(const QString& tag);
    [[nodiscard]] int turn() const { return replay_ ? static_cast<int>(replay_->world().state().turn()) : 0; }
    [[nodiscard]] int lastTurn() const { return replay_ && replay_->world().state().ended ? turn() : lastTurn_; }
    [[nodiscard]] bool canStep() const { return replay_ && !busy() && !world()->state().ended && !world()->isHeldUp(); }
    [[nodiscard]] bool canTakeBack() const {
        return script_.inputCount > 0 && script_.inputs[script_.inputCount - 1].turn == turn();
    }
    [[nodiscard]] bool busy() const { return worker_.isBusy(); }

Q_SIGNALS:
    void played();
    void busyChanged();
    void asksWhyChanged();

private:
    enum class From : std::uint8_t { Start, Here };
    void play(From from);
    void open();
    void dropFuture();
    void playInput(Input input);

    Document& document_;
    Script script_;
    std::vector<Input> skipped_;
    int lastTurn_ = 0;
    bool asksWhy_ = false;
    std::string language_;
    std::shared_ptr<const Replay> replay_;
    Worker worker_;
};

} // namespace befall
