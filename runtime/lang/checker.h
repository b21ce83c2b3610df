#pragma once

#include "runtime/lang/schema.h"

namespace befall {

/// Resolves names and checks types, turning Syntax into code. Throws CodeError.
class Checker {
public:
    Checker(const Schema& declared, Report& findings) : schema(declared), report(findings) {}

    const Schema& schema;
    Report& report;
    std::vector<Local> locals; ///< in scope; a local's position is its slot
    Index frameSize = 0;
    std::string pointer; ///< of the string being checked
    bool mayRoll = false;
    bool exported = true;
    /// Set while formulas are being checked, since one may use another that stands later in the file.
    std::function<void(Index formula)> onFormula;

    std::vector<Index> localsRead; ///< the slots that the code names, for whoever cares to collect them

    /// An argument that only the texts of one node have.
    struct OwnArgument {
        std::string name;
        Expr value;
        std::vector<Use> uses;
        Notice refusal = {}; ///< why this text cannot show it
    };
    std::vector<OwnArgument> ownArguments;

    /// `hint` only says where to look for a bare enum value.
    Expr check(const Syntax& syntax, std::optional<Type> hint = std::nullopt);
    Expr expect(const Syntax& syntax, const Type& type);
    Statement check(const StatementSyntax& syntax);
    /// A text's argument, whose dots are written as underscores.
    Expr argument(const std::string& name);
    /// Whether a variable, field, formula or local has this name in a text.
    [[nodiscard]] bool hasArgument(const std::string& name) const;
    /// `slot` is that of a blank local, if it is not to be the next.
    Index declare(Local local, Index slot = noIndex);
    /// What an effect or a cost may change.
    Expr place(const Syntax& syntax);
    /// Leaves the loop's variable declared.
    Statement loopHead(const StatementSyntax& syntax);
    /// Throws unless the format has what came with format 2.
    void needFormat2(const char* code, const Notice& refusal);

private:
    using Base = Type::Base;
    using Words = std::span<const Word>;

    void use(Subject subject, std::string id, Words words, Access access = Access::Read);
    [[noreturn]] void mismatch(const Syntax& syntax, const Expr& found, const Notice& wanted) const;

    Expr keyed(const Syntax& syntax, Access access = Access::Read);
    void expectNoKeys(const Variable& variable, const Word& lastWord) const;
    Expr unary(const Syntax& syntax);
    Expr binary(const Syntax& syntax, std::optional<Type> hint);
    Expr arithmetic(const Syntax& syntax, std::optional<Type> hint);
    Expr comparison(const Syntax& syntax);
    Expr membership(const Syntax& item, const Syntax& collection);
    Expr conditional(const Syntax& syntax, std::optional<Type> hint);
    Expr duration(const Syntax& syntax);
    Expr set(const Syntax& syntax, std::optional<Type> hint);
    Expr asSet(const Syntax& syntax, const Type& type);
    std::pair<Expr, Expr> alike(const Syntax& left, const Syntax& right, std::optional<Type> hint);

    [[nodiscard]] std::optional<Index> findLocal(const std::string& id) const;
    [[nodiscard]] bool needsHint(const Syntax& syntax) const;
    Expr name(const Syntax& syntax, std::optional<Type> hint, Access access = Access::Read);
    std::optional<Expr> enumValue(Words& words);
    Expr valueOf(Index enumeration, Index value, Words word);
    Expr fields(Expr owner, Words words, Access access = Access::Read);
    [[noreturn]] void unknownName(const Syntax& syntax, std::optional<Type> hint) const;

    Expr call(const Syntax& syntax);
    Expr history(const Syntax& syntax);
    Index formula(const Word& word, bool withEffects);
    std::vector<Expr> formulaArguments(Index formula, const std::vector<Syntax>& args);
    Expr over(const Syntax& syntax);
    Expr domain(const Syntax& syntax, const Word& variable);
    Index event(const Word& word, Access access);

    void assign(const StatementSyntax& syntax, Statement& checked);
    void addressEvent(const StatementSyntax& syntax, Statement& checked);
    void signal(const StatementSyntax& syntax, Statement& checked);
    void giveToPool(const StatementSyntax::Binding& binding, Statement& checked);
    void draw(const StatementSyntax& syntax, Statement& checked);
    void spawn(const StatementSyntax& syntax, Statement& checked);
    void loop(const StatementSyntax& syntax, Statement& checked);

    const Word* wordBeforeKey_ = nullptr;
};

/// Reads a stored reference, which is none once its entity is gone.
[[nodiscard]] Expr present(Expr stored);
[[nodiscard]] Expr operation(Op op, Type type, Expr first);
[[nodiscard]] Expr operation(Op op, Type type, Expr first, Expr second);

} // namespace befall
