import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import caselark
from caselark.analysis.signals.ledger import Ledger
from caselark.analysis.signals.question import Question
from caselark.analysis.signals.result import Signals
from caselark.formats import as_batches, limits
from caselark.review.changes import Fingerprint
from caselark.review.decisions import Decision, Decisions
from caselark.review.reports import Reports
from caselark.runs.tasks import Classify

CASE, MILD = "Hives all over and wheezing.", "Sore arm."
A = "Vaccine A"


def of(rows, product, event="anaphylaxis"):
    return rows.set_index(["product", "event"]).loc[product, event]


def loaded(reports):
    task = Classify.of(caselark.load_rules(), "anaphylaxis")
    ledger = Ledger(Question(), task.rules.select(task.definitions))
    for batch in as_batches(reports):
        ledger.add(batch, task(batch))
    return Signals(ledger)


@pytest.fixture
def table():
    """A plain table with several rows for a report."""
    random = np.random.default_rng(0)
    ids = random.integers(400, size=900)
    return pd.DataFrame(
        {
            "id": ids,
            "product": random.choice([*"ABCD"], 900),
            "event": random.choice(["Rash", "Fever", "Hallucination, visual"], 900),
            "sex": np.array([*"FM", ""])[ids % 3],
            "age": np.array([0.5, 20, 25, 70])[ids % 4],
        }
    )


@pytest.mark.parametrize("stratify", ["none", "sex", None])
def test_counts_agree_with_pandas(table, stratify, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_BYTES", 2000)
    rows = caselark.signals(table, stratify=stratify)
    table["stratum"] = {
        "none": "",
        "sex": table.sex,
        None: table.sex + table.age.replace(25, 20).astype(str),
    }[stratify]
    assert len(rows) == 12
    for row in rows.itertuples():
        has = table.assign(p=table["product"] == row.product, e=table.event == row.event)
        cases = has.groupby(["stratum", "id"])[["p", "e"]].any()
        by_stratum = cases.groupby("stratum")
        assert (row.cases, row.total) == ((cases.p & cases.e).sum(), len(cases))
        assert row.expected == pytest.approx((by_stratum.p.sum() * by_stratum.e.mean()).sum(), 1e-5)
        assert row.prr == pytest.approx(cases.e[cases.p].mean() / cases.e[~cases.p].mean(), 1e-5)


def test_the_command_and_the_function_agree(run, table):
    rows = run("signals", table).rows
    assert list(rows[0])[:17] == [
        *("product", "event", "cases", "expected", "prr", "prr_low", "prr_high", "ror", "ror_low"),
        *("ror_high", "ic", "ic_low", "ic_high", "ebgm", "eb05", "eb95", "signal"),
    ]
    for reports in table, "reports.csv", [Path("reports.csv")]:
        assert [float(row["eb05"]) for row in rows] == caselark.signals(reports).eb05.tolist()


def test_columns_of_other_names_and_spellings(run):
    reports = pd.DataFrame({"id": [1, 2, 3], "arm": ["A|B", " a", "B"], "AE": ["x|y", "X", "y"]})
    rows = run("signals", reports, "--product", "arm", "--event-column", "AE").rows
    assert sorted(r["product"] + r["event"] + r["cases"] for r in rows) == [
        "Ax2",
        "Ay1",
        "Bx1",
        "By2",
    ]


def test_spacing_does_not_part_a_product(safety):
    safety.loc[::2, "vaccine"] = safety.vaccine.str.replace(" ", "\xa0 ")
    assert of(caselark.signals(safety), A).cases == len(caselark.series(safety, product=A)) == 9


def test_the_output_says_what_it_is(run, safety):
    result = run("signals", safety, "--level", "3", "--rule", "prr", "--stratify", "age,sex")
    row = result.rows[0]
    assert (row["product"], row["signal"]) == (A, "1")
    assert row["counted"] == "cases flagged by the rules, at level 1 to 3"
    assert row["against"] == "all 100 cases, within strata of age band and sex"
    assert row["rule"] == "cases >= 3 and prr_low > 1"
    assert "not rates" in row["caution"] and row["caution"] in result.stderr
    levels = caselark.classify(safety[safety.vaccine == A]).query("flagged == 1").level
    assert int(row["cases"]) == (levels <= 3).sum() < len(levels)


def test_two_cases_are_no_signal():
    reports = pd.DataFrame({"product": ["A"] * 2 + ["B"] * 500, "text": [CASE] * 3 + [MILD] * 499})
    row = of(caselark.signals(reports, rule="prr"), "A")
    assert row.prr_low > 1 and row.signal == 0


def test_follow_ups_blank_ids_and_reports_that_say_nothing():
    reports = pd.DataFrame(
        {
            "id": [1, 1, 1, "", "", 4, 5],
            "order": [1, 2, 3, 1, 1, 1, 1],
            "product": [*"AAABBB", ""],
            "text": [MILD, CASE, CASE, CASE, CASE, "", CASE],
        }
    )
    rows = caselark.signals(reports)
    assert (of(rows, "A").cases, of(rows, "B").cases, of(rows, "A").total) == (1, 2, 3)
    assert "Left out: 1 with no product; 1 that could not be assessed." in rows.attrs["notes"]
    assert of(caselark.signals(reports, count="reports"), "A")[["cases", "total"]].tolist() == [
        2,
        5,
    ]


def test_coded_reports_without_narratives_count_on_both_sides():
    reports = pd.DataFrame(
        {
            "product": [*"AABB"],
            "text": ["", "", MILD, MILD],
            "coded_terms": ["Anaphylactic reaction", "Pain", "", ""],
        }
    )
    assert of(caselark.signals(reports), "A")[["cases", "with_product"]].tolist() == [1, 2]


def test_concomitant_drugs_and_withdrawn_reports_do_not_count():
    reports = pd.DataFrame(
        {"drug": [*"AAB"], "concomitant": "C", "text": CASE, "nullified": ["", "1", ""]}
    )
    rows = caselark.signals(reports)
    assert dict(zip(rows["product"], rows.cases, strict=True)) == {"A": 1, "B": 1}


def test_a_case_after_another_product_does_not_count():
    later = "Vaccinated 3 weeks ago. Hives and wheezing 10 minutes after amoxicillin."
    texts = [CASE, later, MILD]
    reports = pd.DataFrame({"VAX_TYPE": ["FLU", "FLU", "MMR"], "text": texts})
    rows = caselark.signals(reports)
    assert of(rows, "FLU")[["cases", "with_product"]].tolist() == [1, 2]
    assert "Flagged, but not counted since they follow another product: 1." in rows.attrs["notes"]
    assert caselark.series(reports)["product"].tolist() == ["FLU", "amoxicillin"]
    listed = caselark.series(reports, product="FLU")
    assert len(listed) == 1 and "Left out: 1 that follow another product." in listed.attrs["notes"]
    counts = caselark.summarize(reports, by="VAX_TYPE")
    assert counts.loc[0, ["cases", "flagged", "other_product"]].tolist() == [2, 1, 1]
    assert caselark.summarize(reports).flagged[0] == 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_without_a_column_the_products_are_the_narratives_suspects(jobs):
    texts = [
        "Hives and wheezing 10 minutes after amoxicillin. Treated with epinephrine.",
        "Nausea after starting Amoxil.",
        "Nothing is known of any drug.",
        "Developed a cough caused by lisinopril.",
    ]
    reports = pd.DataFrame({"id": ["", "", 3, 4], "text": texts, "coded_terms": "Unwell"})
    rows = caselark.signals(reports, jobs=jobs).set_index("product")
    assert rows.with_product.to_dict() == {"amoxicillin": 2, "lisinopril": 1}
    assert rows.cases.to_dict() == {"amoxicillin": 1, "lisinopril": 0}
    assert any("read from the narratives" in note for note in rows.attrs["notes"])
    assert sorted(caselark.signals(reports, events="terms").cases) == [1, 2]
    assert len(caselark.series(reports, product="amoxicillin", jobs=jobs)) == 1


def test_events_never_stand_in_for_the_narratives_of_a_definition(run, table):
    assert "--text-column" in run("signals", table, "-d", "seizure", status=2).stderr
    coded = table.rename(columns={"event": "coded_terms"})
    assert "Rash" in {row["event"] for row in run("signals", coded).rows}


def test_each_month_of_a_course_is_what_until_gives(safety):
    for point in loaded(safety).course(A, "anaphylaxis").to_pylist():
        row = of(caselark.signals(safety, until=pd.Period(point.pop("month")).end_time.date()), A)
        assert row[list(point)].fillna(0).tolist() == pytest.approx(
            [v or 0 for v in point.values()]
        )


def test_a_count_leads_to_its_cases(safety):
    flagged = caselark.classify(safety[safety.vaccine == A], flagged_only=True)
    assert of(caselark.signals(safety, ids=True), A).ids == "|".join(flagged.id)
    assert loaded(safety).cases(A, "anaphylaxis")["evidence"].to_pylist() == list(flagged.evidence)


def test_duplicates_are_merged_only_when_asked(run, safety):
    def counts(**how):
        return of(caselark.signals(safety, **how), A)[["cases", "total"]].tolist()

    pairs = caselark.duplicates(safety)
    assert counts() == counts(duplicates=pairs.assign(flagged=0)) == [9, 100]
    assert counts(merge_duplicates=True) == counts(duplicates=pairs) == [8, 99]
    run("duplicates", safety, "-o", "pairs.xlsx")
    assert run("signals", safety, "--duplicates", "pairs.xlsx").rows[0]["cases"] == "8"


@pytest.fixture
def decided(safety):
    """Of Vaccine A's flagged cases two are confirmed and one is rejected; a missed one is added."""
    rows = caselark.classify(safety[safety.vaccine == A])
    ids = [*rows.id[rows.flagged == 1][:3], rows.id[rows.flagged == 0].iloc[0]]
    return pd.DataFrame({"id": ids, "label": [1, 1, 0, 1], "level": ["1", "3", "", "2"]})


def test_decisions_win_over_the_rules(safety, decided):
    def cases(**how):
        return of(caselark.signals(safety, **{"decisions": decided, **how}), A).cases

    assert (cases(), cases(confirmed_only=True), cases(confirmed_only=True, level=2)) == (9, 3, 2)
    assert cases(decisions=decided.assign(definition="seizure"), confirmed_only=True) == 0


def test_decisions_from_the_review_database(run, safety, decided):
    loaded = Reports(as_batches(safety))
    with closing(Decisions(Path("review.db"))) as database, closing(loaded):
        for name in decided.id:
            said = Fingerprint(name, loaded.of_case(loaded.case_with(name)).values())
            told = ("anaphylaxis", said.digest, "case", None, "", False, "", "", "me")
            last = database.add(Decision(name, name, *told, said.facts, said.details), 0)
        database.undo(last, "me")
    result = run("signals", safety, "--decisions", "review.db", "--confirmed-only")
    assert result.rows[0]["cases"] == "3"
    assert "no reviewer has decided them: 7" in result.stderr
    follow_up = safety[safety.id == decided.id[0]].assign(text="It was a faint after all.")
    changed = pd.concat([safety, follow_up])
    rows = run("series", changed, "--decisions", "review.db", "--confirmed-only").rows
    assert [row["id"] for row in rows] == list(decided.id[1:3])
    assert not run("series", safety[:1], "--decisions", "review.db", "--confirmed-only").rows
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE t (a)")
    assert (
        "not a review database"
        in run("signals", safety, "--decisions", "other.db", status=2).stderr
    )


def test_strata_that_leave_nothing_to_compare_are_named():
    infants = pd.DataFrame({"product": "A", "age": 0.5, "text": [CASE] * 30})
    adults = pd.DataFrame({"product": [*"BC"] * 30, "age": 40, "text": MILD})
    rows = caselark.signals(pd.concat([infants, adults], ignore_index=True))
    assert of(rows, "A").expected == 30
    assert any(note.startswith("For A, most cases are in strata") for note in rows.attrs["notes"])


def test_an_event_that_nobody_has_is_no_signal(run, safety):
    rows = run("signals", safety, "-d", "intussusception").rows
    assert {(row["cases"], row["prr"], row["ic"], row["signal"]) for row in rows} == {
        ("0", "", "0", "0")
    }
    run("signals", safety, "-d", "intussusception", "-o", "none.html")
    assert "No signal among 3 pairs" in Path("none.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "words", "message"),
    [
        (lambda r: r.assign(vaccine="X"), "", "same product"),
        (lambda r: r, "--until 1990-01-01", "100 received after 1990-01-01"),
        (lambda r: r, "--until 1990-01-01 --merge-duplicates", "no report is left"),
        (lambda r: r, "--until 03/01/2024", "--until: '03/01/2024' is not a date"),
        (lambda r: r.drop(columns="received"), "--until 2024-03-01", "needs a column of dates"),
        (lambda r: r.drop(columns="age"), "--stratify age", "gives its age"),
        (lambda r: r, "--stratify state", "--stratify takes age, sex, year"),
        (lambda r: r, "--events terms", "no column of coded terms"),
        (lambda r: r, "--events terms -d seizure", "are for definitions"),
        (lambda r: r, "--product vacine", "did you mean 'vaccine'"),
        (lambda r: r, "--confirmed-only", "give --decisions"),
        (lambda r: r, "--decisions reports.csv", "takes the labels"),
        (lambda r: r, "--decisions missing.db", "missing.db"),
        (lambda r: r, "--merge-duplicates --count reports", "leave out --count"),
    ],
)
def test_what_cannot_be_answered_is_said(run, safety, change, words, message):
    assert message in run("signals", change(safety), *words.split(), status=2).stderr


@pytest.mark.parametrize("rule", ["ic", "prr", "ror", "ebgm"])
def test_the_page(run, safety, rule):
    safety = pd.concat([safety, safety.assign(id=safety.id + "b")])
    safety["vaccine"] = safety.vaccine.replace(A, "<b>A</b>")
    run("signals", safety, "--rule", rule, "-o", "signals.html")
    page = Path("signals.html").read_text(encoding="utf-8")
    assert "1 signal among 3 pairs" in page and "A signal since" in page and "not rates" in page
    assert "&lt;b&gt;A" in page and "<b>A</b>" not in page
    assert "<td>s038</td>" in page and "hives all over" in page
    assert "://" not in page and '"nan' not in page


def test_the_same_with_two_jobs(safety):
    assert caselark.signals(safety, "all", jobs=2).equals(caselark.signals(safety, "all"))
