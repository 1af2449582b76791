"""Onset, from the text and from the input's columns."""

import pandas as pd
import pytest

import caselark

HOUR, DAY = 60, 1440


def onset(text, language="en", concept="urticaria", **columns):
    found = caselark.findings(pd.DataFrame([{"text": text, **columns}]), language=language)
    minutes = found[found.concept == concept].onset_minutes.iloc[-1]
    return None if minutes is pd.NA else minutes


def case(text, definition="seizure", **columns):
    return caselark.classify(pd.DataFrame([{"text": text, **columns}]), definition).iloc[0]


AMOUNTS = [
    ("Hives one hour, twenty minutes after the shot", 80),
    ("Hives an hour and a quarter after the shot", 75),
    ("Hives for 2 days, 3 hours after the shot", 3 * HOUR),
    ("Hives 4 days after the shot. She is well now", 4 * DAY),
    ("Hives 20 min later", 20),
    ("hives, 15 minutes, post vax", 15),
    ("Within 4 hrs, she had hives", 4 * HOUR),
    ("After about 10 minutes, hives", 10),
    ("At 15 minutes she had hives", 15),
    ("Hives (10 min. post vaccine)", 10),
    ("Hives 3 days from the shot", 3 * DAY),
    ("Half an hour after the injection, hives", 30),
    ("An hour and a half later hives", 90),
    ("Hives 1½ hours after the shot", 90),
    ("Hives ½ hour after the shot", 30),
    ("Hives 2 1/2 hrs post vax", 150),
    ("Hives 1 & 1/2 hrs post vax", 90),
    ("Hives twenty five minutes after the shot", 25),
    ("Hives 1 hour and 20 minutes after the shot", 80),
    ("Hives an hour and ten minutes after we got the shot", 70),
    ("Hives 2 days 6 hours after the second dose", 2 * DAY + 6 * HOUR),
    ("Hives 1h30 after the shot", 90),
    ("Fever 2 days and 3 days later hives", 3 * DAY),
    ("10-15 mins after vaccination had hives", 10),
    ("Hives within 5 to 10 min of the shot", 5),
    ("Hives five or six hours after the shot", 5 * HOUR),
    ("Hives 36 or so hours after the shot", 36 * HOUR),
    ("Hives two years after the shot", 2 * 525960),
    ("The next day, hives", DAY),
    ("hives on day 3", 3 * DAY),
    ("Hives on day 13 following vaccination", 13 * DAY),
    ("Hives on D+12", 12 * DAY),
    ("Hives on the 15th day after the shot", 15 * DAY),
    ("Hives by the 12th day", 12 * DAY),
    ("hives for 3 days starting 10 minutes after vaccination", 10),
    ("Hives 3 hours after her 2 month shots", 3 * HOUR),
    ("Hives after her 2 month shots", None),
    ("At 2 months she had hives", None),
    ("A 6 month old had hives for 2 days", None),
    ("Hives after 3 days of a cold", 3 * DAY),
    ("3 days of fever and hives", None),
    ("Hives in her 2nd year", None),
    ("Hives on hospital day 3", None),
    ("Hives within 10 minutes and then a cough", 10),
    ("Hives within 4 hrs 102 fever", 4 * HOUR),
    ("Hives in 10 minutes", 10),
    ("Hives within the first hour", HOUR),
    ("Hives 7/8 days after the shot", 7 * DAY),
    ("Hives 1 day 12 hours 30 minutes after the shot", 36 * HOUR + 30),
    ("Hives on the twenty-first day after the shot", 21 * DAY),
    ("On the fifth day after the shot, hives", 5 * DAY),
    ("Hives. Time to onset: 3 days", 3 * DAY),
    ("Hives for the first week", None),
    ("Hives in the first week of April", None),
    ("Hives at hour 3", None),
    ("Hives that evening", None),
]
CLOCKS = [
    ("Vaccinated at 9 that morning, he had hives at 6 that evening", 9 * HOUR),
    ("Shot at 10 am. That evening, around 8, he had hives", 10 * HOUR),
    ("Shot at 10 am, hives at a quarter past seven that evening", 555),
    ("Shot at 10 a.m. Later that afternoon, at 4, hives", 6 * HOUR),
    ("Shot at 9:30 yesterday morning, hives at 10 last night", 750),
    ("Shot at 9 yesterday morning, hives at 10 this morning", 25 * HOUR),
    ("Shot at 6 pm, hives at 20 minutes after midnight", 380),
    ("Shot at 6 pm, hives at 20 minutes to midnight", 340),
    ("Dosed at 12:00 noon; by 12:10 hives", 10),
    ("Vaccine given at 9:05. Hives at 9:25.", 20),
    ("Given the shot at 10:00, hives at 10:20.", 20),
    ("Shot at 0915. 0930 hives.", 15),
    ("1105 vaccine given. 1112 hives.", 7),
    ("Hives at 2010, having been vaccinated at 1945.", 25),
    ("Shot at 09h20; hives at 09h45.", 25),
    ("Shot at 10.50, hives at 11.15.", 25),
    ("Shot at 12:45 and hives at 1:15.", 30),
    ("Shot at 2:30. Hives at 3 pm.", 30),
    ("Shot at 8:30. Hives at 9 pm.", 750),
    ("Shot at 10:00. Hives at 2200.", 12 * HOUR),
    ("Shot at 4 pm; hives at midnight.", 8 * HOUR),
    ("Shot at 10 am; hives at twelve noon.", 2 * HOUR),
    ("Shot at 11 am; hives at quarter to six in the evening.", 405),
    ("Shot at 7 am. At 8 that evening, hives.", 13 * HOUR),
    ("Shot at 7 am. That night at 1, hives.", 18 * HOUR),
    ("Shot at 2 pm. At 6 the next morning, hives.", 16 * HOUR),
    ("Shot at 2 pm. The next day at 3 pm, hives.", 25 * HOUR),
    ("Shot at 2 pm. The next day at 3, hives.", DAY),
    ("Shot at 22:30. Hives at 01:45.", 195),
    ("Shot at 2355, hives at 0020.", 25),
    ("Shot at 13.05 hrs. Hives at 13.20 hrs.", 15),
    ("Shot at 9 am. Hives at 12 hours.", 12 * HOUR),
    ("Shot at 10 am; hives at six thirty in the evening.", 510),
    ("Shot at 10 am; hives at half past six in the evening.", 510),
    ("Shot at 10 am. Hives with a fever at 102.7.", None),
    ("Shot at 10 am. Hives at 10.75.", None),
    ("Shot at 10:00. Hives at 09:50.", None),
    ("03/08/2022 18:15 vaccine given. 03/09/2022 02:45 hives.", 510),
    ("Shot 3/8/22 18:15, 3/9/22 02:45 hives.", 510),
    ("Shot at 10:00, lot 1234. Hives at 10:20.", 20),
    ("Shot at 10:00. Given 1000 mg, then hives.", None),
    ("Shot at 10:00. Troponin at 10.45 and hives.", None),
    ("Hives at 10:05. An epinephrine injection at 9:20.", None),
]
DATES = [
    ("Shot on 3/1/21. Admitted 3/9/21-3/12/21 with hives", 8 * DAY),
    ("Shot on 12/20/20. Admitted 12/30-1/2/21 with hives", 10 * DAY),
    ("Shot on 3/1/21. Admitted 3/9-3/12 with hives", 8 * DAY),
    ("On 1/2/21 she was vaccinated and developed hives on 1/9/21.", 7 * DAY),
    ("Vaccinated on 28-FEB-2020. On 01-MAR-2020 hives.", 2 * DAY),
    ("Shot 30DEC99; 2JAN00 hives", 3 * DAY),
    ("Shot on Sept. 1, 2021. Hives on Sept. 4, 2021.", 3 * DAY),
    ("Shot on Nov 17,2021. Hives on Nov 20, 2022.", 368 * DAY),
    ("Shot on the 2nd of June; hives on the 16th of June.", 14 * DAY),
    ("Shot on April 26. On the 3rd she had hives.", 7 * DAY),
    ("Shot on April 6. On the 9th visit she had hives.", None),
    ("Shot on 28.06.2021, hives on 01.07.2021.", 3 * DAY),
    ("Shot on 2021-08-14. Hives on 2021-08-22.", 8 * DAY),
    ("Shot in 03/2021. Hives in 05/2021.", 61 * DAY),
    ("Shot in January 2021. Hives in March 2021.", 59 * DAY),
    ("Shot on 1/5/21. Hives with dec appetite.", None),
    ("Shot on 12/29. Hives on 1/2.", 4 * DAY),
    ("Shot on 12/29. Hives on 1/2/21.", 4 * DAY),
    ("Shot 6/4. Hives 6/6.", 2 * DAY),
    ("Shot on 1/5/21. Pain 8/10 and hives.", None),
    ("Shot on 1/5/21. Fever on 1/7/21. Pain 8/10 and hives.", 2 * DAY),
    ("Shot on 2/27/21. Hives on 2/30/21.", None),
    ("Shot on 3/9/21. Hives on 3/1/21.", None),
    ("Shot on Monday. On Thursday, hives.", 3 * DAY),
    ("Shot on Friday. Hives the following Friday.", 7 * DAY),
    ("Shot on Friday. Fever 8 days later. Hives on Monday.", 10 * DAY),
    ("Shot on 6/4/2021. Hives on Tuesday.", 4 * DAY),
    ("Shot on 6/4. Hives on Tuesday.", None),
    ("Vaccinated 5 days ago. Hives since yesterday.", 4 * DAY),
    ("Vaccinated 3 weeks ago and had hives.", None),
    ("Shot on 3/1. Admitted on 3/9 with hives that began 2 days earlier.", 6 * DAY),
    ("Fever on 9/12, 2 days after the shot. Hives on 9/15.", 5 * DAY),
    ("Hives on 9/12 (2 days after the shot).", 2 * DAY),
    ("Vaccinated 3 May, hives 8 May.", 5 * DAY),
    ("Shot on 03/Mar/21, hives on 08/Mar/22.", 370 * DAY),
    ("Shot on June first, hives on the fifth.", 4 * DAY),
    ("Shot on 8/4/21. Fever on 8/5/21. Pain 8/10 and hives.", DAY),
    ("Shot on 8/14/21. Fever on 8/16/21. A score 8/9 and hives.", 2 * DAY),
    ("Shot on 11/20/02. Normal 11/23-24. Hives on 11/26.", 6 * DAY),
    ("The next day (6/9) a fever. Hives on 6/11.", 3 * DAY),
    ("Fever 3 days after the shot on 10/9. Hives on 10/14.", 5 * DAY),
    ("Shot 2 days earlier (6/16). Hives on 6/18.", 2 * DAY),
    ("Seen 10 days after the shot with 2 days of hives.", 8 * DAY),
    ("Seen 10 days after the shot with a 3 day history of hives.", 7 * DAY),
    ("Fever 3 days after the shot. Seen today with hives.", 3 * DAY),
    ("Shot 5 days ago. Fever 2 days after it. Seen yesterday. Hives.", 2 * DAY),
    ("Fever on 9/12. Hives on 9/15.", None),
]
OWNERS = [
    ("Shot on 3/1/21. On 3/9/21 he came with hives, which had started on 3/4/21", 3 * DAY),
    ("Shot on 3/1/21. On 3/9/21 he came with hives for the past 3 days", 5 * DAY),
    ("Shot on 3/1/21. Hives were diagnosed on 3/9/21. Symptoms began on 3/4/21", 3 * DAY),
    ("Shot on 3/1/21. Hives on 3/9/21. Symptoms began on 3/4/21 with fever", 8 * DAY),
    ("Shot on 3/1/21. On 3/9/21 he had hives, and had been seen on 3/4/21", 8 * DAY),
    ("Vaccinated on 3/1/21 and two days later, she had hives", 2 * DAY),
    ("A day after the shot, he started running about. Hives", DAY),
    ("Vaccinated 4/29/02. Told of a fever that may occur 10 days after. Hives on 5/2/02", 3 * DAY),
    ("Three days after the shot he started limping and had hives", 3 * DAY),
    ("Ten days after the shot he was started on Bactrim, and then had hives", 10 * DAY),
    ("On a diet since 4/15/00, and on 9/11/00 was vaccinated. The next day, hives", DAY),
    ("Varicella given on 4/23/02. Hives on 4/26/02", 3 * DAY),
    ("Hives on 5/12/2021, vaccine given 5/3/2021.", 9 * DAY),
    ("Hives on 8 July, after the vaccine that he had on 5 July.", 3 * DAY),
    ("Dose 1 on 3/1/21 and dose 2 on 3/29/21. On 4/1/21, hives.", 3 * DAY),
    ("Dose 1 on 3/1/21 and dose 2 on 3/29/21. On 3/5/21, hives.", 4 * DAY),
    ("Doses on 4 Jan, 1 Feb and 10 Mar. Hives on 12 Mar.", 2 * DAY),
    ("Shot on 3/1 and on 3/9, she had hives.", 8 * DAY),
    ("pt recvd vax 13AUG95 & 23AUG95 exp hives", 10 * DAY),
    ("Received the vaccine, in the left arm, on 3/1/21. Hives on 3/4/21.", 3 * DAY),
    ("Vaccinated 3/1/21 had a sore arm. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21, was away on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21. A dose of prednisone on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21. Started keflex on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("Shot (expiration date 8/31/21) on 3/1/21. Hives on 9/4/21.", 187 * DAY),
    ("Shot on 3/1. On 3/2 fever, and hives on 3/5.", 4 * DAY),
    ("Shot on 3/1. On 3/2 hives, and fever on 3/5.", DAY),
    ("Shot on 3/1. Hives 3/5 developed fever.", None),
    ("Shot on 3/1. Hives, on 3/5 fever.", None),
    ("Shot on 3/1. Hives and back to the clinic on 3/5.", None),
    ("A girl with asthma who on 3/1/21 was vaccinated. On 3/4/21, hives.", 3 * DAY),
    ("Received Zorbix on 3/1/21. Hives on 3/4/21.", 3 * DAY),
    ("Fever. Received Zorbix on 3/1/21. Hives on 3/4/21.", None),
    ("Shot on 3/1/21. Then given MMR, lot not reported, on 5/1/21. Hives on 5/4/21.", 3 * DAY),
    ("Shot on 3/1/21. Fever after the shot on 3/3/21. Hives on 3/4/21.", 3 * DAY),
    ("First dose 1/5/21, second 2/2/21. Hives 2/5/21.", 3 * DAY),
    ("Pfizer on 1/5/21 and again on 1/26/21; hives 1/28/21.", 2 * DAY),
    ("Shot, was away on 3/1 and 3/3. Hives on 3/4.", 3 * DAY),
    ("A squint on 11/1, shot given 10/25. Hives on 11/12.", 18 * DAY),
    ("5 days after DTaP, Hib and IPV she had hives.", 5 * DAY),
    ("Shot on 6/4. Hives on 6/5 which resolved.", DAY),
    ("Hives, which began 3 days after the shot.", 3 * DAY),
    ("Hives. Symptoms began 5 days after vaccination.", 5 * DAY),
    ("Hives. Began 5 days after vaccination.", 5 * DAY),
    ("Hives. Grumbling began 5 days after vaccination.", None),
    ("Hives 5 minutes after the shot; resolved 2 days later", 5),
    ("Hives, resolved 2 days later", None),
    ("Shot on 3/1. On 3/9 she still had hives.", None),
    ("Vaccinated on 1/2/21. Follow-up received 3/4/21: she had hives.", None),
]
CHAINS = [
    ("Fever 3 days after the shot. Ten minutes later, hives.", 3 * DAY),
    ("Fever 10 days after the shot. Four days later, hives.", 14 * DAY),
    ("Fever 4 hours after the shot and an hour into the fever, hives.", 5 * HOUR),
    ("Fever 5 minutes after the shot. The next day, hives.", DAY),
    ("Fever on day 3. On day 5, hives.", 5 * DAY),
    ("Fever on day 5. Within 2 days, hives.", 5 * DAY),
    ("Fever 5 days after the shot. Hives 2 days after the shot.", 2 * DAY),
    ("Shot on 6/24. On 6/25, the next day, hives.", DAY),
    ("Hives 7 days after the shot of 5/6/98", 7 * DAY),
    ("Fever 24 days later on 30JAN04 with hives", 24 * DAY),
    ("Fever 9 days after dose 1. A month later she had dose 2, and 3 days later hives.", 3 * DAY),
    ("Fever 2 days after the shot. Three days after the fever, hives.", 5 * DAY),
    ("Fever a week after the shot. The day after, hives.", 8 * DAY),
    ("Fever 2 days after the shot, and hives a week on.", 9 * DAY),
    ("Seen 3 weeks after the shot, though the hives started on day 3.", 3 * DAY),
    ("Fever. Taken immediately to hospital with hives.", None),
    ("On 5/3 she had a fever. The next day, hives.", None),
]

LOOK_ALIKES = [
    ("Shot at 10:00. Given 1100 mg, hives.", None),
    ("Shot at 10:00. A titre of 1120 and hives.", None),
    ("Shot at 07:00. Noted 0720 hives.", 20),
    ("Shot at 10:00. Hives at 11 cm.", None),
    ("Shot at 10:00. Hives at 27.", None),
    ("Shot at 10:00. Fever 3 days after it. A pulse at 99 and hives.", 3 * DAY),
    ("Shot at 900, hives at 945.", 45),
    ("Shot at 10 am. Hives at 0130 pm.", 210),
    ("Shot at 10 am. Hives at 13:30 am.", 210),
    ("Shot at 8 am. Hives at 21:00.", 13 * HOUR),
    ("Shot at 8 pm. Hives at 1030.", 870),
    ("Shot at 8 pm. Hives at 10:30.", 150),
    ("Shot at 8 pm. Hives at 9.30.", 90),
    ("Shot at 06:00. Hives at 06:20.", 20),
    ("Shot at 9 am. Hives at 1.5 hours.", 90),
    ("Shot at 9 am. Hives at 10.5 days.", 15120),
    ("Shot at 9 am. Hives 10.25 hours later.", 615),
    ("Shot at 9 am. Cried 10 days 30 times, hives.", None),
    ("Shot at 9 am. That night at 9 am, hives.", 0),
    ("Hives within 2 days 30 welts", 2 * DAY),
    ("Hives in week 3", 21 * DAY),
    ("Hives on D+2", 2 * DAY),
    ("Shot on 3/1/21. Fever on 3/3/21. With dec hives.", 2 * DAY),
    ("Shot on 3/1/21. Hives in June.", 106 * DAY),
    ("Shot on 3/1/21. Hives in Jun 2021.", 106 * DAY),
    ("Shot on 3/1/21. Hives on 4 Mar 3 times.", 3 * DAY),
    ("Shot on 1 Mar 1989. Hives March 4 1989.", 3 * DAY),
    ("Shot on 1MAR1985, hives 4MAR1986.", 368 * DAY),
    ("Shot on 1MAR96, hives 4MAR97.", 368 * DAY),
    ("Shot on March 1 0900. Hives on March 1 1130.", 150),
    ("Shot on 25/6, hives on 29/6.", 4 * DAY),
    ("Shot on 2021-03-01 at 20/20 clinic. Hives on 3/4/21.", 3 * DAY),
    ("Shot on 3/1/21. Fever on 3/3/21. Vision 20/20 and hives.", 2 * DAY),
    ("Shot on 3/1/21. Fever on 3/3/21. On 3/45/21 hives.", 2 * DAY),
    ("Shot on 3/1/21. Hives on 3/0/21.", None),
    ("Shot on 3/1/21. Hives on 3/4/9999.", None),
    ("Shot on 3/1/21. Gave 3/4 ml for hives.", None),
    ("Shot on 3/1/21. Pulse 3/4 and hives.", None),
    ("Shot on 3/1/21. Then 3/10 pain and hives.", None),
    ("Shot on 3/1/21. 3/10: hives.", 9 * DAY),
    ("Shot on 3/1/21. Then 3/10, hives.", 9 * DAY),
    ("Shot on 3/1/21. Fever on 3/3/21. A grade 9/9 and hives.", 2 * DAY),
    ("Shot on 3/1/21. Scores 6/7 then 7/7 and hives.", None),
    ("Shot on 3/1. On the 5th shot she had hives.", None),
    ("Shot on 3/1. Fever on 4/20. On the 5th, hives.", 65 * DAY),
    ("Fever 3 days after the shot. For 1 day of the week, hives.", 3 * DAY),
    ("Seen for 1 day of hives.", None),
    ("Fever 5 days after the shot. 2 days of hives.", 5 * DAY),
    ("Fever 5 days after the shot, with 2 days of rest and hives.", 5 * DAY),
    ("Fever 5 days after the shot, with 2 days hives.", 5 * DAY),
    ("Fever 5 days after the shot. 2 days on a ward with hives.", 5 * DAY),
    ("Fever 5 days after the shot. It took 2 days. Hives.", 5 * DAY),
    ("Fever 2 days after the shot. 3 days after, hives.", 3 * DAY),
    ("Fever 2 days after the shot. Within 3 days of the fever, hives.", 3 * DAY),
    ("Fever 2 days after the shot. A week after leaving, hives.", 7 * DAY),
    ("Hives. Onset 3 days", 3 * DAY),
    ("Hives. Onset 3 days of it", None),
    ("Hives. 3 days on the vaccine", None),
    ("Shot on Monday. Rash for 8 mon and hives.", None),
]
NEIGHBOURS = [
    ("Shot on 3/1 at 9 am. Hives on 3/2, at 10 am.", 25 * HOUR),
    ("Shot on 3/1 at 9 am. Hives on 3/2 when, 10 am, she woke.", DAY),
    ("Shot on 3/1 at 9 am. Hives on 3/2, when 10 am came.", DAY),
    ("Shot on 3/1 at 9 am. Hives on 3/2 in bed in 10 am light.", DAY),
    ("Shot at 9 am. Hives 2 days later at 10 am.", 49 * HOUR),
    ("Shot at 9 am. Hives 20 minutes later, at 10 am a cough.", 20),
    ("Shot at 9 am, that evening hives at 8.", 11 * HOUR),
    ("Shot at 9 am 2 hours later hives.", 2 * HOUR),
    ("Shot on 3/1 that evening at 8 hives.", None),
    ("Shot on Monday 3/1/21 at 9 am. Hives on Tuesday 3/2/21 at 10 am.", 25 * HOUR),
    ("Shot on 6/1. On 6/5 2 days later hives.", 4 * DAY),
    ("Shot on 6/1. On 6/5 and 2 days later hives.", 6 * DAY),
    ("Shot on 6/1. On 6/5, she slept, 2 days later hives.", 6 * DAY),
    ("Shot on 6/1. On 6/1, 2 hours later, hives.", 2 * HOUR),
    ("Shot on 6/1. Fever the next day, 2 days later hives.", 3 * DAY),
    ("Shot on 6/1. Hives the next day (6/5).", 4 * DAY),
    ("Shot on 6/1. Hives the next day, when on 6/5 she was seen.", DAY),
    ("Shot on 6/1. Hives 2 days after the shot and on 6/5 she was seen.", 2 * DAY),
    ("Shot on 6/1. 7 days after the shot of 6/1, hives.", 7 * DAY),
    ("Shot on 6/1. Fever 7 days after the shot. On 6/1 hives.", None),
    ("Shot on 6/1. Hives on 6/3, 6/5.", 2 * DAY),
    ("Shot on 6/1. Fever 2 hours later. On 6/1 hives.", 2 * HOUR),
    ("Shot on 6/1. Fever on 6/3. A cough on 5/1. The next day, hives.", None),
    ("Shot on 6/1. Fever on 6/3. Report received 6/20. Two days later, hives.", 4 * DAY),
    ("Shot on 6/1. Fever on 6/3. Report 2 days later: hives.", 4 * DAY),
    ("Shot on Monday at 9 am. Fever at 11 am. On Monday, hives.", 2 * HOUR),
    ("Fever 2 hours after the shot. On Monday, hives.", 2 * HOUR),
    ("Fever 2 hours after the shot. Immediately after, hives.", 2 * HOUR),
    ("Fever that evening. Ten minutes later, hives.", 10),
    ("Fever 2 days after the shot. Hives 5 days earlier.", 2 * DAY),
    ("Fever on 9/12. A cough on 9/15. Immediately, hives.", None),
    ("On 9/12 she was out. Two days later, hives.", 2 * DAY),
    ("Fever 2 days after the shot. On 9/12 a cough. Within a day, hives.", 2 * DAY),
    ("Fever. Two days later (9/12) a cough. Hives on 9/15.", None),
    ("Shot at 9 am. Fever on 9/12. Hives on 9/15 at 10 am.", None),
    ("Fever on 9/12 at work, 2 days earlier a cough. Hives on 9/15.", None),
    ("On 3/9 she was at work after the shot on 3/1, with hives. Shot on 3/1.", 8 * DAY),
    ("Fever 2 days after the shot. She had the shot 5 days ago. Three days later, hives.", 5 * DAY),
    ("Fever on day 5. Hives began within 10 minutes.", 5 * DAY),
    ("Fever 5 days after the shot. Hives 2 days after ibuprofen.", 7 * DAY),
    ("Fever 5 days after the shot. Vaccinated 10 minutes later, hives.", 5 * DAY),
    ("Fever 5 days after the shot. In May, hives.", 5 * DAY),
    ("Hives. She says that symptoms began 5 days after the shot.", 5 * DAY),
    ("Fever 2 days after the shot. Hives. Symptoms began 5 days after the shot.", 2 * DAY),
    ("Symptoms began 2 days after the shot. Three days later, hives.", 5 * DAY),
    ("Shot on 3/1. On 3/9 the fever resolved. Hives.", 8 * DAY),
    ("Shot on 3/1. On 3/9 hives resolved.", 8 * DAY),
    ("Hives. A cough 10 minutes after the shot.", 10),
    ("Hives. A cough 3 days after the shot.", None),
    ("Hives. A cough 10 minutes later.", None),
    ("Hives; spontaneous report. Shot on 3/1. Better on 3/2; gone on 3/3. Seen on 3/5.", DAY),
    ("Hives; spontaneous report. Shot on 3/1. Resolved on 3/3. Seen on 3/5.", 4 * DAY),
    ("Hives; spontaneous report. Fever on 3/1. Seen on 3/5.", None),
]
DOSES = [
    ("On 3/1 she had the shot at 9 am. Hives on 3/4.", 3 * DAY),
    ("On 3/1 she had the shot. MMR on 5/1. Hives on 3/4.", 3 * DAY),
    ("At 9 am she had the shot on 3/1. Hives at 10 am.", HOUR),
    ("Shot on 3/1 and 3/9, hives on 3/10.", DAY),
    ("Shot on 3/1; on 3/9 and 3/10. Hives on 3/11.", 10 * DAY),
    ("Shot, on 3/1 she had a fever. Hives on 3/4.", None),
    ("Shot 5 days ago she says. Hives yesterday.", 4 * DAY),
    ("Shot, 2 hours later. Hives.", 2 * HOUR),
    ("Shot on 3/1. Then MMR, in the arm, on 3/3 a fever. Hives on 3/4.", 3 * DAY),
    ("Shot on 3/1. Then MMR, in the arm, on 3/3, and a fever. Hives on 3/4.", 3 * DAY),
    ("Shot on 3/1. Tired after the shot, as said, on 3/3. Hives on 3/4.", 3 * DAY),
    ("Shot on 3/1. She slept after the shot on 3/3. Hives on 3/4.", 3 * DAY),
    ("Shot at 9 am. Then MMR, in the arm, at 11 am. Hives.", 2 * HOUR),
    ("Shot on 3/1. The shot, in the arm, at 9 am. Hives at 10 am.", HOUR),
    ("Shot at 9 am. Seen at 11 am. The shot, in the arm, on Monday. Hives on Friday.", 4 * DAY),
    ("Shot, in the arm, on 3/1 at 9 am. Hives at 10 am.", HOUR),
    ("Fever 9 days after dose 1. Dose 2 a month later. Hives yesterday.", None),
    ("Received Zorbix on 3/5/21 and had a fever. Shot on 3/1/21. Hives on 3/9/21.", 8 * DAY),
    ("Received care on 3/5/21 at Zorb Hall.\nHives on 3/9/21.", 4 * DAY),
    ("Shot on 3/1. A dose of prednisone on 3/3. Dose of it on 3/1. Hives on 3/4.", 3 * DAY),
    ("Shot on 3/1/21. Seen on 3/10/21 with hives x 3 days.", 6 * DAY),
    ("Shot on 3/1/21. On 3/10/21 presents to the ED with hives for two days.", 7 * DAY),
    ("Shot on 3/1/21. On 3/10/21 she developed hives x 3 days.", 9 * DAY),
    ("Shot on 3/1/21. Seen on 3/10/21 and then had hives for 3 days.", 9 * DAY),
]
ALL = AMOUNTS + CLOCKS + DATES + OWNERS + CHAINS + LOOK_ALIKES + NEIGHBOURS + DOSES
ALL = [(text, minutes or None) for text, minutes in ALL]  # the day of the dose shows as no minutes


@pytest.mark.parametrize(("text", "minutes"), ALL)
def test_onset_from_the_text(text, minutes):
    assert onset(text) == minutes


def test_a_report_takes_no_time_from_its_neighbours():
    texts = [text for text, _ in ALL]
    together = caselark.findings(texts).query("concept == 'urticaria'").groupby("id", sort=False)
    found = [None if one is pd.NA else one for one in together.onset_minutes.nth(-1)]
    assert found == [minutes for _, minutes in ALL]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("Urticaria a los 20 minutos de la vacuna.", 20),
        ("Urticaria 1 hora y 20 minutos después de la vacuna.", 80),
        ("Urticaria a las 48 horas de la vacuna.", 2 * DAY),
        ("Urticaria a las dos horas de la vacuna.", 2 * HOUR),
        ("Urticaria a la hora y media de la vacuna.", 90),
        ("Vacunada a las 22:30. A la 01:45, urticaria.", 195),
        ("Vacunada a las 10:00 horas. A las 10:25 horas presenta urticaria.", 25),
        ("Vacunada a las 10 de la mañana. A las 8 de esa noche, urticaria.", 10 * HOUR),
        ("Vacunada el 1/3/21. El 4/3/21 presenta urticaria.", 3 * DAY),
        ("Urticaria el 12 de mayo de 2021. Vacunada el 3 de mayo de 2021.", 9 * DAY),
        ("Vacunada en enero de 2021. Urticaria en marzo de 2021.", 59 * DAY),
        ("Vacunada el viernes. Urticaria el lunes.", 3 * DAY),
        ("Fiebre 10 días después de la vacuna. Cuatro días más tarde, urticaria.", 14 * DAY),
        ("Urticaria en el día +12 tras la vacuna.", 12 * DAY),
        ("Inició alopurinol el 1/3/21. El 21/3/21 presenta urticaria.", 20 * DAY),
        ("Urticaria a las 3 semanas de iniciar alopurinol.", 21 * DAY),
        ("Vacunada el 1/3/21. El 3/14/21 presenta urticaria.", 13 * DAY),
        ("Vacunada a las 10:00. A las once y media, urticaria.", 90),
        ("Niña de 2 años con urticaria durante 3 días.", None),
    ],
)
def test_onset_in_spanish(text, minutes):
    assert onset(text, "es") == minutes


@pytest.mark.parametrize(
    ("text", "days", "minutes"),
    [
        ("Hives", 3, 3 * DAY),
        ("Hives 10 minutes after the shot", 365, 10),
        ("Hives. Cough 10 minutes after the shot", 30, 10),
        ("Hives. Cough 10 minutes after the shot", 0, 10),
        ("Hives. Cough 5 days after the shot", 2, 2 * DAY),
        ("Hives 4 days after the shot", 0, 4 * DAY),
        ("Hives the next day", 30, DAY),
        ("Fever at first. The next day, hives", 3, 3 * DAY),
        ("She went to the ER immediately with hives", 3, 3 * DAY),
        ("Shot at 10:00. Hives at 10:20.", 3, 20),
        ("Shot at 10:00. Hives at 14:00.", 3, 3 * DAY),
        ("Shot at 22:00. Hives at 03:00.", 1, 5 * HOUR),
        ("Hives. Cough 3 days after the shot", 0, None),
        ("Hives. Cough 10 minutes after the shot", 0.004, 6),
        ("Fever. Hives 10 minutes later", 3, 10),
        ("Shot at 10:00. Fever at 10:20. Hives at 14:00.", 3, 4 * HOUR),
        ("Shot on Monday. Hives on Thursday.", 17, 17 * DAY),
    ],
)
def test_the_text_wins_over_the_days_column(text, days, minutes):
    assert onset(text, NUMDAYS=days) == minutes


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Hives on 1/6/2021", 2),
        ("Hives on 1/6", 2),
        ("Hives 1/6", 2),
        ("Hives on Thursday", 3),
        ("pt recvd vax 9JAN21 had hives", 5),
        ("Second dose on 1/25/2021. Hives on 1/27/2021", 2),
        ("Then MMR, in the arm, on 1/5/2021. Hives on 1/6/2021", 2),
        ("Hives on the 6th", 2),
        ("First dose on 12/14/2020. Hives on 12/16/2020", None),
    ],
)
def test_a_date_is_counted_from_the_vaccination_column(text, days):
    assert onset(text, VAX_DATE="01/04/2021") == (days and days * DAY)


@pytest.mark.parametrize(
    ("text", "columns", "days", "source"),
    [
        ("Seizure 10 minutes after the shot", {}, 0, "text"),
        ("Seizure that evening", {}, 0, "text"),
        ("Seizure 3 days after the shot", {"NUMDAYS": 3}, 3, "text"),
        ("Seizure 36 hours after the shot", {"NUMDAYS": 9}, 1, "text"),
        ("Shot at 22:30. Seizure at 01:45.", {}, 1, "text"),
        ("Shot at 22:30. Seizure 3 hours later.", {}, 1, "text"),
        ("Seizure", {"NUMDAYS": 0}, 0, "column"),
        ("Sore arm", {"NUMDAYS": 4}, 4, "column"),
        ("Seizure", {"vax_date": "2021-03-01", "onset_date": "2021-03-05"}, 4, "column"),
        ("Seizure", {"vax_date": "2020-03-01", "onset_date": "2021-03-02"}, pd.NA, ""),
        ("Seizure on 3/6/21", {"NUMDAYS": 4, "onset_date": "2021-03-05"}, 5, "text"),
        ("Seizure", {}, pd.NA, ""),
        ("Seizure. Admitted 4 days after the shot.", {}, 4, "text"),
        ("Seizure. Admitted 4 days after the shot.", {"NUMDAYS": 2}, 2, "column"),
        ("Seizure. She had the shot 8 days earlier.", {}, 8, "text"),
        ("Fever 2 days after the shot. On 6/3, a seizure.", {}, 2, "text"),
        ("Well that evening. On 6/3, a seizure.", {}, pd.NA, ""),
        ("Seizure on 6/3. Seen on 6/5.", {}, pd.NA, ""),
        ("Shot 9 days ago. Seizure.", {"NUMDAYS": 2}, 2, "column"),
        ("Fever on 6/1. Seizure on 6/3.", {"NUMDAYS": 1}, 1, "column"),
        ("Seizure. Seen 4 months after the shot.", {}, pd.NA, ""),
        ("Seizure. Recovered 4 days after the shot.", {}, pd.NA, ""),
    ],
)
def test_whole_days_and_their_source(text, columns, days, source):
    row = case(text, **columns)
    assert (str(row.onset_days), row.onset_source) == (str(days), source)
    (why,) = caselark.explain(pd.DataFrame([{"text": text, **columns}]), "seizure")
    assert (why.onset_days, why.onset_source) == (None if days is pd.NA else days, source)


@pytest.mark.parametrize(
    ("text", "lab", "days"),
    [
        ("Shot 6/1/21. Chest pain began 6/3/21. MRI on 6/9/21 showed myocarditis.", "", 2),
        (
            "Fatigue and dizziness the next day. Chest pain 3 days after the shot. Myocarditis.",
            "",
            3,
        ),
        ("Myocarditis 20 days after the shot. Chest pain since 5 days after the shot.", "", 5),
        ("Myocarditis; Spontaneous report. Shot 6/1/21. Fever 6/2/21. Myocarditis 6/5/21.", "", 4),
        ("Chest pain 3 days after the shot. Fever 1 day after the shot. Myocarditis.", "", 3),
        ("Fever 1 day after the shot. Then chest pain. Myocarditis 3 days after the shot.", "", 1),
        ("Myocarditis 3 days after the shot.", "Troponin raised 2 hours later", 3),
        ("Myocarditis. Admitted 3 days after the shot.", "2 hours later, troponin raised", 3),
        ("Myocarditis.", "Troponin raised 2 days after the shot", 2),
        ("Shot 3/1/21. Chest pain on 3/20/21. Myocarditis in March 2021.", "", 19),
        ("Myocarditis. Symptoms began 3 days after the shot. Chest pain a day later.", "", 3),
        ("Dose 1 3/1/21. Chest pain 3/20/21. Dose 2 3/22/21. Myocarditis 3/24/21.", "", 19),
    ],
)
def test_a_case_begins_with_its_first_sign(text, lab, days):
    assert case(text, "myocarditis", LAB_DATA=lab).onset_days == days


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Started tramadol on 3/1/21. On 3/10/21 she had a seizure.", 9),
        ("A seizure on 3/10/21. Bupropion was started on 3/1/21.", 9),
        ("Started lisinopril on 1/5/21 and started bupropion on 3/1/21. Seizure on 3/10/21.", 9),
        ("Started bupropion on 3/1/21. Seizure on 3/10/21. Started valproate on 3/10/21.", 9),
        ("Started bupropion on 3/1/21. Took ibuprofen on 3/8/21. Seizure on 3/10/21.", 9),
        ("Started bupropion. Two weeks later she had a seizure.", 14),
        ("A seizure 12 days after starting bupropion.", 12),
        ("Started bupropion on 3/1/21. Lisinopril level on 3/8/21. Seizure on 3/10/21.", 9),
        ("Started bupropion on 3/1/21. Was stung by a bee on 3/8/21. Seizure on 3/10/21.", 9),
        ("A seizure on day 12 of bupropion.", 12),
    ],
)
def test_a_drug_narrative_counts_from_the_start_of_the_drug(text, days):
    assert case(text).onset_days == days


@pytest.mark.parametrize(
    ("text", "finding", "status"),
    [
        ("2 y/o girl, BP 86/52", "hypotension", "negated"),
        ("A 2 y.o. girl, BP 86/52", "hypotension", "negated"),
        ("Newborn with a pulse of 135", "tachycardia", "negated"),
        ("Aged 3 months. Pulse 140", "tachycardia", "negated"),
        ("40 yo, pulse 135", "tachycardia", "present"),
        ("Pulse 135 for 3 months", "tachycardia", "present"),
    ],
)
def test_an_age_in_the_text_sets_the_thresholds(text, finding, status):
    assert caselark.findings(text).set_index("concept").status[finding] == status


def test_the_start_of_a_suspect_drug_in_the_input_dates_the_story_and_clears_no_flag(tmp_path):
    def report(narrative):
        path = tmp_path / "report.xml"
        path.write_text(
            "<ichicsr><safetyreport><safetyreportid>1</safetyreportid><patient>"
            "<reaction><reactionstartdate>20210309</reactionstartdate></reaction>"
            "<drug><drugcharacterization>1</drugcharacterization>"
            "<medicinalproduct>amoxicillin</medicinalproduct>"
            "<drugstartdate>20210301</drugstartdate></drug>"
            f"<summary><narrativeincludeclinical>{narrative}</narrativeincludeclinical></summary>"
            "</patient></safetyreport></ichicsr>"
        )
        row = caselark.classify(path).iloc[0]
        return row.flagged, row.onset_days, row.onset_source

    assert report("Hives and wheezing.") == (1, 8, "column")
    assert report("Started keflex on 3/5/21. Hives and wheezing on 3/7/21.") == (1, 6, "text")


def test_a_lab_text_that_is_tied_to_no_dose_gives_no_onset():
    assert (
        case("Myocarditis.", "myocarditis", LAB_DATA="Troponin raised 2 hours later").onset_days
        is pd.NA
    )


def test_an_explanation_shows_no_onset_for_dates_without_a_dose():
    (explanation,) = caselark.explain(["Fever on 3/1/21. Seizure on 3/4/21."], "seizure")
    assert {mention.onset_minutes for mention in explanation.findings} == {None}


def test_a_guess_is_never_later_than_the_episode():
    assert (
        case("Hives and wheezing. Seen 5 days after the shot.", "anaphylaxis").onset_days is pd.NA
    )


def test_a_duration_is_that_of_the_findings_before_it_in_its_sentence(tmp_path):
    (tmp_path / "definitions").mkdir()
    (tmp_path / "caselark.yaml").write_text("format: 2")
    (tmp_path / "definitions/long.yaml").write_text("flag: {it: 'cough[duration >= 3 days]'}")
    texts = ["Cough for 4 days", "Cough for 2 days", "Cough. Fever for 4 days"]
    assert caselark.classify(texts, "long", rules=tmp_path).flagged.tolist() == [1, 0, 0]


def test_an_age_counts_though_the_narrative_has_no_finding():
    row = case("A 2 year old was seen.", "anaphylaxis", LAB_DATA="Hives all over, BP 80/50")
    assert row.flagged == 0


def test_the_policy_sets_the_limits(tmp_path):
    (tmp_path / "caselark.yaml").write_text("format: 2")
    (tmp_path / "policy.yaml").write_text("time: {latest_guess: 1 year}")
    text = "Seizure. Seen 100 days after the shot."
    assert caselark.classify(text, "seizure", rules=tmp_path).onset_days.tolist() == [100]
    (tmp_path / "policy.yaml").write_text("time: {remedies: [anthistamine], near_date: soon}")
    with pytest.raises(caselark.CaselarkError, match=r"(?s)should be a span.*did you mean"):
        caselark.load_rules(tmp_path)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Shot on January/7/2021. On January/10/2021 myocarditis.", 3),
        ("Shot on Dec/18/2020. On Dec/28/2020 myocarditis.", 10),
        ("Vaccinated 8/27/2021. On 9/8/2021 myocarditis. On 6/7/2022 chest pain.", 12),
        (
            "Fever within 24 hours; chest pain; myocarditis; This is a spontaneous report. She was"
            " vaccinated on 27Aug2021. Chest pain with onset 30Aug2021.",
            3,
        ),
        ("Fever within 24 hours; chest pain; myocarditis.", 1),
    ],
)
def test_a_case_begins_with_what_is_surely_dated(text, days):
    assert case(text, "myocarditis").onset_days == days
