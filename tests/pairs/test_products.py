"""Roles, doses and courses, as `products`, `pairs` and `explain` give them."""

import io
import pickle
import tracemalloc

import pandas as pd
import pytest
from click.testing import CliRunner

import caselark
from caselark.cli import main
from caselark.formats import Batch
from caselark.runs.products import ListProducts

COLUMNS = "id text start end product role indication dose dechallenge rechallenge stated_causality"
ELIQUIS = (
    "She started Eliquis for atrial fibrillation. Concomitant medications included metoprolol,"
    " atorvastatin and omeprazole. Two weeks later she experienced gastrointestinal haemorrhage."
    " Eliquis was discontinued."
)


def flagged(text, **options):
    rows = caselark.pairs(text, **options).query("flagged == 1")
    return [f"{row.drug}>{row.disease}" for row in rows.itertuples()]


def test_the_command_gives_the_columns_in_order(examples):
    result = CliRunner().invoke(main, ["products", str(examples / "notes.csv")])
    rows = pd.read_csv(io.StringIO(result.stdout))
    assert list(rows)[:11] == COLUMNS.split()
    assert rows.query("id == 'n3'").role.tolist() == ["suspect", "treatment"]


def test_a_suspect_is_linked_past_the_concomitants():
    assert flagged(ELIQUIS) == ["Eliquis>gastrointestinal haemorrhage"]
    first, *others = caselark.products(ELIQUIS).itertuples()
    assert (first.text, first.product, first.role) == ("Eliquis", "apixaban", "suspect")
    assert (ELIQUIS[first.start : first.end], first.indication) == (
        "Eliquis",
        "atrial fibrillation",
    )
    assert all("Concomitant medications" in row.role_words for row in others)


def test_each_unflagged_pair_has_a_reason():
    rows = caselark.pairs(ELIQUIS).set_index(["drug", "disease"]).sort_index()
    assert rows.reason["metoprolol", "gastrointestinal haemorrhage"] == "the product is concomitant"
    assert ((rows.reason == "") == (rows.flagged == 1)).all()


def test_an_explanation_has_the_products_and_pairs():
    why = caselark.explain(ELIQUIS)
    assert [product.role for product in why.products] == ["suspect"] + ["concomitant"] * 3
    assert [(p.drug, p.disease) for p in why.pairs if p.flagged] == [
        ("Eliquis", "gastrointestinal haemorrhage")
    ]
    shown = CliRunner().invoke(main, ["explain", "--points", "--text", ELIQUIS]).stdout
    assert "the product is concomitant" in shown
    assert "+3 stopped and any_harm" in shown


def test_flagged_only_gives_the_same_rows(run, examples):
    every, only = (
        run("extract", examples / "notes.csv", *more) for more in ([], ["--flagged-only"])
    )
    rows, kept = (pd.read_csv(io.StringIO(result.stdout), dtype=str) for result in (every, only))
    assert rows.query("flagged == '1'").reset_index(drop=True).equals(kept)
    assert every.stderr == only.stderr


@pytest.mark.parametrize(
    ("text", "dose", "indication"),
    [
        ("Lamictal (lamotrigine) 25 mg twice daily for epilepsy.", "25 mg twice daily", "epilepsy"),
        ("Given 2 g of cefazolin.", "2 g", ""),
        ("Gentamicin 5 mg/kg/day for 3 days.", "5 mg/kg/day", ""),
        ("Doxycycline for malaria prevention.", "", "malaria prevention"),
        ("Hypertension, treated with ramipril.", "", "Hypertension"),
        ("Drug: Keflex\nIndication: cellulitis\nReaction: rash", "", "cellulitis"),
        ("Warfarin was stopped; INR 8, vitamin K 10 mg given.", "", ""),
    ],
)
def test_dose_and_indication_are_as_written(text, dose, indication):
    row = caselark.products(text).iloc[0]
    assert (row.dose, row.indication) == (dose, indication)


@pytest.mark.parametrize(
    ("text", "products"),
    [
        ("Potassium 3.1, calcium normal. Denies chest pain.", []),
        ("Treated with potassium and magnesium.", ["potassium", "magnesium"]),
        ("Reported by Pfizer.", []),
        ("Fever after the second dose of Pfizer.", ["Pfizer"]),
        ("Hypoglycaemia after insulin.", ["insulin"]),
        ("She developed immune-mediated colitis.", []),
        ("Started Zorvex 10 mg. Zorvex was stopped.", ["Zorvex"]),
        ("Zorbex-induced hepatitis.", ["Zorbex"]),
        ("Exercise-induced asthma. Glucose 90 mg/dL. Seen on Monday.", []),
        ("Started Zorvex (apixaban). Zorvex was stopped.", ["Zorvex"]),
        ("Suspect vaccines included MMR II (Merck) and Varivax (Merck).", ["MMR II", "Varivax"]),
    ],
)
def test_a_word_is_a_product_by_its_place(text, products):
    assert caselark.products(text).text.tolist() == products


def test_a_removed_product_is_not_guessed(rule_folder):
    rules = rule_folder({"en/products.yaml": "warfarin:\n  remove: yes"})
    assert caselark.products("Started warfarin 5 mg.", rules=rules).empty


def test_a_class_passes_its_link_to_its_member():
    text = "Started Augmentin. Jaundice was attributed to the antibiotic."
    assert flagged(text) == ["Augmentin>Jaundice"]
    assert caselark.pairs(text).query("flagged == 1").trigger.item() == "attributed to"


def test_a_value_that_comes_back_is_a_positive_dechallenge():
    text = "Heparin-induced thrombocytopenia, platelets 30. Heparin was stopped. Platelets {}."
    found = caselark.products([text.format(95), text.format(28)])
    assert found.dechallenge.tolist() == ["positive", ""]


def test_the_inputs_products_keep_their_roles():
    reports = pd.DataFrame(
        {"text": ["Rash after senna."], "drug": "Keflex", "concomitant": "senna"}
    )
    rows = caselark.products(reports)
    assert rows[["role", "source"]].values.tolist() == [
        ["suspect", "column"],
        ["concomitant", "both"],
    ]
    assert rows.start.isna().tolist() == [True, False]


@pytest.mark.parametrize(
    ("text", "outcomes"),
    [
        (
            "Hives 5 minutes after the shot, which resolved. Ten days later, a seizure.",
            ["recovered", ""],
        ),
        ("Fever and cough. He is improving.", ["recovering"]),
        ("Rash. It has not resolved.", ["not recovered"]),
        ("Sepsis. She improved, and then died.", ["died"]),
        ("Rash. Her father died last year.", [""]),
    ],
)
def test_each_episode_has_its_outcome(text, outcomes):
    assert [episode.outcome for episode in caselark.explain(text).episodes] == outcomes


def test_a_report_reads_alike_alone_and_among_others(examples):
    texts = [
        *pd.read_csv(examples / "notes.csv").text,
        "",
        "Drug:",
        "was stopped",
        ELIQUIS,
        "Suspect drug",
    ]
    together = caselark.products(texts).drop(columns="id")
    alone = pd.concat([caselark.products(text) for text in texts], ignore_index=True)
    assert together.equals(alone.drop(columns="id"))


def test_the_task_can_be_sent_to_a_worker():
    task = pickle.loads(pickle.dumps(ListProducts(caselark.load_rules())))
    assert task(Batch.of_texts([ELIQUIS]))["role"][0].as_py() == "suspect"


def test_a_long_list_of_products_and_findings_takes_bounded_memory():
    text = f"{', '.join(['aspirin'] * 5000)} caused {', '.join(['rash'] * 5000)}."
    caselark.products("rash after aspirin")
    tracemalloc.start()
    rows = caselark.products(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert rows.role.tolist() == ["suspect"]
    assert peak < 300e6


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        ("suspicion:\n  blaimed: 1", "did you mean 'blamed'"),
        ("suspicion:\n  any_harmed: 1", "decided only after"),
        ("mentions:\n  harm: specific", "rests on itself"),
        ("reactions:\n  points > 1: 1", "cannot compare"),
        ("opposites:\n  stoped: continued", "did you mean 'stopped'"),
    ],
)
def test_faults_in_the_policy_are_named(rule_folder, policy, message):
    with pytest.raises(caselark.CaselarkError, match=message):
        caselark.products("rash", rules=rule_folder({"policy.yaml": policy}))


@pytest.mark.parametrize(
    ("text", "indications"),
    [
        ("The cough resolved after lisinopril was stopped.", [""]),
        ("History of GI bleed on aspirin.", [""]),
        ("Diabetes on metformin.", ["Diabetes"]),
        ("Pneumonia, treated with Keflex.", ["Pneumonia"]),
        ("Given Keflex for a boil and takes ramipril.", ["boil", ""]),
    ],
)
def test_an_indication_is_what_the_product_was_given_for(text, indications):
    assert caselark.products(text).indication.tolist() == indications


def test_a_product_known_by_its_ending_is_not_its_class():
    rows = caselark.products("She also takes imatinib. Blorptinib caused a rash.")
    assert dict(zip(rows.text, rows.role, strict=True)) == {
        "imatinib": "concomitant",
        "Blorptinib": "suspect",
    }


def test_a_baseline_is_no_recovery():
    text = "Rhabdomyolysis from simvastatin, which was stopped. CK 9,870 (baseline 110)."
    assert caselark.products(text).dechallenge.tolist() == [""]
    assert caselark.products(f"{text} CK 640 on day 7.").dechallenge.tolist() == ["positive"]


def test_a_suspect_that_only_a_column_names_has_its_reaction_treated():
    text = "After the dose she developed hives. She was treated with epinephrine."
    rows = caselark.products(pd.DataFrame({"text": [text], "drug": ["amoxicillin"]}))
    assert rows.role.tolist() == ["suspect", "treatment"]


def test_an_organs_injury_that_is_put_down_to_the_suspect_is_a_reaction_beside_its_signs():
    linked = caselark.pairs("He developed liver injury after taking Augmentin. He had jaundice.")
    assert linked.flagged.tolist() == [1, 1]
    vaguer = caselark.pairs("She had an adverse reaction to Keflex: a rash.")
    assert vaguer.query("flagged == 1").disease.tolist() == ["rash"]


def test_what_tests_are_watched_for_has_not_happened():
    found = caselark.findings(
        ["Monitor LFTs monthly for hepatotoxicity.", "LFTs showed hepatotoxicity."]
    )
    assert found.query("concept == 'liver_injury'").status.tolist() == ["hypothetical", "present"]
