#pragma once

#include "model/editor/document/view.h"

namespace befall {

/// Binds a control to one address. Each keystroke is an edit, so a control never holds text that the project lacks.
class Field : public befall::View {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString address READ addressString WRITE setAddress NOTIFY changed)
    Q_PROPERTY(Kind kind MEMBER kind_ NOTIFY kindChanged)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QVariant value READ value NOTIFY changed)
    Q_PROPERTY(bool isSet READ isSet NOTIFY changed)
    Q_PROPERTY(bool isList READ isList NOTIFY changed)
    Q_PROPERTY(bool isObject READ isObject NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER problemText_ NOTIFY changed)
    /// The code of its problem, if that is a warning.
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    Q_PROPERTY(bool hasError READ hasError NOTIFY changed)
    Q_PROPERTY(QString unknownName READ unknownName NOTIFY changed)
    /// A known name that `unknownName` may be a slip for.
    Q_PROPERTY(QString nearName READ nearName NOTIFY changed)
    Q_PROPERTY(QUrl picture READ picture NOTIFY changed)
    /// An amount can have modifiers. While it has any, all else here is of its base.
    Q_PROPERTY(bool isAmount READ isAmount NOTIFY changed)
    Q_PROPERTY(int modifierCount MEMBER modifierCount_ NOTIFY changed)
    /// Whether its problem is one that `makePrice` solves.
    Q_PROPERTY(bool offersPrice READ offersPrice NOTIFY changed)
    /// For a length of time: turn, year, never or formula, and how many of the first two.
    Q_PROPERTY(QString timeUnit READ timeUnit NOTIFY changed)
    Q_PROPERTY(double timeCount READ timeCount NOTIFY changed)

public:
    /// How typed text is stored.
    enum Kind : std::uint8_t {
        Text,
        Number, ///< as a number if it reads as one, else as it is: a formula, or a problem to show
        Words,  ///< as a list, split at commas
        Data,   ///< as JSON if it reads as JSON
    };
    Q_ENUM(Kind)

    void componentComplete() override;

    /// Calls in a row are one step to undo, until `finish`.
    Q_INVOKABLE virtual void type(const QString& text);
    Q_INVOKABLE void finish() { ++typingRun_; }
    Q_INVOKABLE void put(const QVariant& value);
    Q_INVOKABLE void clear() { put({}); }
    Q_INVOKABLE void append(const QVariant& item);
    /// Appends an object, making its id unique.
    Q_INVOKABLE void appendNamed(const QVariant& item);
    /// `base` stands for an amount that is not set.
    Q_INVOKABLE void addModifier(const QString& base);
    /// See passages.h.
    Q_INVOKABLE void addPassage();
    Q_INVOKABLE void addWording();
    /// For a text, or the text of a passage or a wording.
    Q_INVOKABLE void addWordingBeside();
    /// For an object, whose member keeps its value.
    Q_INVOKABLE void renameKey(const QString& from, const QString& to);
    /// For an effect; see prices.h.
    Q_INVOKABLE void makePrice();
    /// For an item of a list.
    Q_INVOKABLE void move(int by);
    /// For an `id`. Gives why it cannot be done, or nothing.
    Q_INVOKABLE QString rename(const QString& id);
    /// Copies a picture into the project. Gives why it cannot be done, or nothing.
    Q_INVOKABLE QString takePicture(const QUrl& file, bool isAnyFile = false);
    /// Likewise, one of Catalog::icons.
    Q_INVOKABLE QString takeIcon(const QString& name);
    /// Puts `nearName` in the place of `unknownName`.
    Q_INVOKABLE void useNearName();
    /// Declares `unknownName`, with the type that its use suggests.
    Q_INVOKABLE void createVariable();

    [[nodiscard]] QString addressString() const { return addressText(given_); }
    void setAddress(const QString& address) {
        const Address given = addressFrom(address);
        if (given != given_) address_ = given;
        setInput(given_, given);
    }
    [[nodiscard]] virtual QString text() const;
    [[nodiscard]] QVariant value() const { return variantFrom(json()); }
    [[nodiscard]] bool isSet() const { return !json().is_null(); }
    [[nodiscard]] bool isList() const { return json().is_array(); }
    [[nodiscard]] bool isObject() const { return json().is_object(); }
    [[nodiscard]] int count() const { return json().is_array() ? static_cast<int>(json().size()) : 0; }
    [[nodiscard]] bool hasError() const { return !problemText_.isEmpty() && problem_.severity != Severity::Warning; }
    [[nodiscard]] QString warning() const { return problem_.severity == Severity::Warning ? qs(problem_.code) : ""; }
    [[nodiscard]] bool isAmount() const;
    [[nodiscard]] bool offersPrice() const;
    [[nodiscard]] QString unknownName() const;
    [[nodiscard]] QString nearName() const;
    [[nodiscard]] QString timeUnit() const;
    [[nodiscard]] double timeCount() const;
    [[nodiscard]] QUrl picture() const {
        return json().is_string() ? pictureUrl(project(), json().get<std::string>()) : QUrl();
    }

Q_SIGNALS:
    void kindChanged();
    /// A problem's row or a new item asks for the keyboard here.
    void wanted();

protected:
    void refresh() override;
    /// The value changed, and not by typing here.
    virtual void replaced() {}
    [[nodiscard]] const Address& address() const { return address_; }

    [[nodiscard]] const Json& json() const { return *json_; }
    /// As a step of typing. Words that give no free id change nothing.
    void renameLocal(const Address& scope, const std::string& from, const QString& typed);
    /// `add` gives what is to take the keyboard.
    void appendWith(const std::function<Address(Project&)>& add);

private:
    [[nodiscard]] QString typingKey() const;
    [[nodiscard]] Json propertiesInData() const;
    void store(Json value, bool merges);
    [[nodiscard]] Json parsed(const QString& text) const;
    [[nodiscard]] bool namesItsOwner() const;

    Address given_;
    Address address_;
    int modifierCount_ = 0;
    Address shownAddress_;
    Kind kind_ = Text;
    static inline const Json absent;
    FilePtr file_; ///< which holds the value
    const Json* json_ = &absent;
    Problem problem_;
    QString problemText_;
    std::optional<QString> typed_; ///< kept while it stands for the value, so that "1." is not turned into "1"
    bool writing_ = false;
    int typingRun_ = 0;
};

} // namespace befall
