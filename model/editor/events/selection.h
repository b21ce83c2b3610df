#pragma once

#include "model/editor/document/navigation.h"

namespace befall {

/// What can be done to the selected cards or events, in any view. Where a command takes an `address`, it acts on
/// that one thing instead, unless the address is empty.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(int count READ count NOTIFY changed)

public:
    Selection(Document& document, Navigation& navigation);
    static Selection* create(QQmlEngine* engine, QJSEngine* /*script*/) {
        return new Selection(singletonOf<Document>(*engine), singletonOf<Navigation>(*engine));
    }

    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();
    Q_INVOKABLE void duplicate(const QString& address = {});
    /// The places that deleting would leave with errors, each once; the list ends with how many more there are.
    Q_INVOKABLE [[nodiscard]] QStringList usesElsewhere(const QString& address);
    Q_INVOKABLE [[nodiscard]] QString title(const QString& address) const;
    Q_INVOKABLE void remove(const QString& address);
    /// `group` is a folder, or the words for a new one.
    Q_INVOKABLE void moveToGroup(const QString& group);
    /// Of the events that the selected cards belong to: ready, draft or off.
    Q_INVOKABLE void setStatus(const QString& status);

    /// Adds a choice or an outcome, and puts the keyboard in its name. `alongside` joins the same undo step.
    void addBranch(const Address& node, const std::string& list,
                   const std::function<void(Document::Draft&, const Address& added)>& alongside = {});

    [[nodiscard]] int count() const {
        return static_cast<int>(document_.focus().others.size()) + (document_.focus().node.file.empty() ? 0 : 1);
    }

Q_SIGNALS:
    void changed();
    void told(const QString& news);
    /// From a spreadsheet.
    void rowsPasted(const QString& rows);

private:
    [[nodiscard]] std::vector<Address> things(const QString& address) const;
    void insert(const QString& label, const Json& clipping, const std::optional<Address>& node);

    Document& document_;
    Navigation& navigation_;
};

} // namespace befall
