# Juniper Wellness is fictional, as are its people, reviews, licenses and street addresses.
# The Spanish, French and Portuguese texts are model-written. Every setting: docs/business-file.md.
format: 1

organization:
  code: demo-group
  name: Juniper Wellness
  phone: (800) 555-0100
  logo: logo.svg
  address: { line1: 410 Juniper Row, line2: Suite 200, city: Austin, state: TX, zip: "78701" }
  tagline: &tagline
    en: IV therapy and everyday wellness, by registered nurses
    es: Terapia intravenosa y bienestar diario, con personal de enfermería titulado
    fr: Perfusions et bien-être au quotidien, par des infirmiers diplômés
    pt: Terapia intravenosa e bem-estar diário, com enfermeiros registrados
  description:
    en: Nurse-led clinics in three states. Choose yours to see services, prices and times.
    es: Clínicas atendidas por personal de enfermería en tres estados. Elija el suyo para ver servicios, precios y horarios.
    fr: Des cliniques infirmières dans trois États. Choisissez le vôtre pour voir les soins, les prix et les horaires.
    pt: Clínicas conduzidas por enfermeiros em três estados. Escolha o seu para ver serviços, preços e horários.

affiliates:
  - key: lakeside-run-club
    name: Lakeside Run Club
    email: affiliate@example.com
    promoCode: RUNCLUB10
    commission: { percent: 10 }

businesses:
  - code: demo
    name: Juniper Wellness Austin
    tagline: *tagline
    description:
      en: Two calm clinics in Austin, and nurses who come to your home, office or hotel. Open every day.
      es: Dos clínicas tranquilas en Austin y personal de enfermería que va a su casa, oficina u hotel. Abrimos todos los días.
      fr: Deux cliniques paisibles à Austin, et des infirmiers qui viennent chez vous, au bureau ou à l’hôtel. Ouvert tous les jours.
      pt: Duas clínicas tranquilas em Austin e enfermeiros que vão à sua casa, escritório ou hotel. Abrimos todos os dias.
    phone: (512) 555-0100
    email: austin@example.com
    address: &downtown { line1: 410 Juniper Row, line2: Suite 100, city: Austin, state: TX, zip: "78701" }
    state: TX
    timeZone: America/Chicago
    color: "#17c191"
    logo: logo.svg
    allowedOrigins: ["*"]
    scheduling: { intervalMinutes: 30, noticeMinutes: 120, horizonDays: 90 }
    cancellation: { freeHours: 24, feePercent: 50 }
    taxPercent: 8.25

    requirements:
      - en: I will bring a photo ID, and a guardian will come with anyone under 18.
        es: Llevaré una identificación con foto, y un tutor acompañará a toda persona menor de 18 años.
        fr: J’apporterai une pièce d’identité avec photo, et tout mineur sera accompagné d’un responsable légal.
        pt: Levarei um documento com foto, e menores de 18 anos irão com um responsável.
      - en: I will tell my nurse about any allergy, medication or pregnancy.
        es: Informaré al personal de enfermería de cualquier alergia, medicamento o embarazo.
        fr: Je signalerai à l’infirmier toute allergie, tout traitement et toute grossesse.
        pt: Informarei a equipe de enfermagem sobre qualquer alergia, medicamento ou gravidez.

    payments:
      gateway: { kind: sandbox }
      atVisit: true
      tips: true
      hostedCheckouts:
        - key: financing
          name: { en: Pay over time, es: Pagar a plazos, fr: Payer en plusieurs fois, pt: Pagar parcelado }
          description:
            en: Finish on our financing partner’s page, then come back here.
            es: Termine en la página de nuestro socio de financiamiento y luego vuelva aquí.
            fr: Terminez sur la page de notre partenaire de financement, puis revenez ici.
            pt: Conclua na página do nosso parceiro de financiamento e depois volte aqui.
          url: /demo/checkout
          secretEnv: DEMO_CHECKOUT_SECRET

    facilities:
      - { key: downtown, name: Downtown Clinic, address: *downtown, capacity: 6 }
      - key: south
        name: South Austin Studio
        address: { line1: 2250 Cedar Berry Lane, city: Austin, state: TX, zip: "78704" }
        capacity: 3
        cancellation: { freeHours: 12, feePercent: 50 }

    callOuts:
      baseZip: "78701"
      radiusMiles: 25
      bands:
        - { upToMiles: 5, minutes: 15, fee: 25 }
        - { upToMiles: 15, minutes: 30, fee: 40 }
        - { upToMiles: 25, minutes: 45, fee: 60 }

    categories:
      - &iv-therapy
        key: iv-therapy
        name: { en: IV therapy, es: Terapia intravenosa, fr: Perfusions, pt: Terapia intravenosa }
      - &injections
        key: injections
        name:
          {
            en: Vitamin injections,
            es: Inyecciones de vitaminas,
            fr: Injections de vitamines,
            pt: Injeções de vitaminas,
          }
      - key: checkups
        name: { en: Checkups, es: Chequeos, fr: Bilans de santé, pt: Check-ups }
      - key: aesthetics
        name: { en: Aesthetics, es: Estética, fr: Esthétique, pt: Estética }

    services:
      - &myers
        key: myers-cocktail
        category: iv-therapy
        photo: pictures/drip-bag.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name: { en: Myers’ Cocktail, es: Cóctel de Myers, fr: Cocktail de Myers, pt: Coquetel de Myers }
        description:
          en: Our most requested drip, with B vitamins, vitamin C, magnesium and calcium.
          es: Nuestro suero más solicitado, con vitaminas B, vitamina C, magnesio y calcio.
          fr: "Notre perfusion la plus demandée\_: vitamines B, vitamine C, magnésium et calcium."
          pt: Nosso soro mais pedido, com vitaminas B, vitamina C, magnésio e cálcio.
        duration: 45
        buffer: 15
        extraPerPerson: 10
        price: 199
        callOutPrice: 199
      - &hydration
        key: hydration
        category: iv-therapy
        photo: pictures/droplet.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name: { en: Pure Hydration, es: Hidratación pura, fr: Hydratation pure, pt: Hidratação pura }
        description:
          en: A liter of fluids and electrolytes, for hot days and long flights.
          es: Un litro de líquidos y electrolitos, para días de calor y vuelos largos.
          fr: Un litre de soluté et d’électrolytes, pour les fortes chaleurs et les longs vols.
          pt: Um litro de soro com eletrólitos, para dias quentes e voos longos.
        duration: 30
        buffer: 15
        extraPerPerson: 10
        price: 149
        callOutPrice: 169
      - &immunity
        key: immune-support
        category: iv-therapy
        photo: pictures/shield.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name: { en: Immune Support, es: Apoyo inmunitario, fr: Soutien immunitaire, pt: Suporte imunológico }
        description:
          en: Fluids with vitamin C, zinc and B complex.
          es: Suero con vitamina C, zinc y complejo B.
          fr: Un soluté avec vitamine C, zinc et vitamines du groupe B.
          pt: Soro com vitamina C, zinco e complexo B.
        duration: 45
        buffer: 15
        extraPerPerson: 10
        price: 189
        callOutPrice: 209
      - key: athletic-recovery
        category: iv-therapy
        photo: pictures/stones.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name:
          {
            en: Athletic Recovery,
            es: Recuperación deportiva,
            fr: Récupération sportive,
            pt: Recuperação esportiva,
          }
        description:
          en: Amino acids, magnesium and electrolytes, after a race or a hard week of training.
          es: Aminoácidos, magnesio y electrolitos, después de una carrera o una semana intensa de entrenamiento.
          fr: Acides aminés, magnésium et électrolytes, après une course ou une grosse semaine d’entraînement.
          pt: Aminoácidos, magnésio e eletrólitos, depois de uma prova ou de uma semana puxada de treinos.
        duration: 60
        buffer: 15
        extraPerPerson: 10
        price: 229
        callOutPrice: 249
        forms: [infusionConsent]
      - key: nad-infusion
        category: iv-therapy
        photo: pictures/molecule.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name: { en: NAD+ Infusion, es: Infusión de NAD+, fr: Perfusion de NAD+, pt: Infusão de NAD+ }
        description:
          en: A slow 250 mg drip, for adults. A medical consent and a short screening come first.
          es: Un suero lento de 250 mg, para adultos. Antes se firma un consentimiento médico y una breve evaluación.
          fr: Une perfusion lente de 250 mg, pour adultes, après un consentement médical et un court questionnaire.
          pt: Um soro lento de 250 mg, para adultos. Antes, há um consentimento médico e uma breve triagem.
        duration: 120
        buffer: 15
        extraPerPerson: 10
        price: 349
        callOutPrice: 399
        forms: [medicalConsent, nadIntakeForm, { form: nadInformedConsent, validDays: 90 }]
        minDaysApart: 3
      - key: high-dose-c
        category: iv-therapy
        photo: pictures/citrus.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name:
          {
            en: High-Dose Vitamin C,
            es: Vitamina C en dosis alta,
            fr: Vitamine C à haute dose,
            pt: Vitamina C em dose alta,
          }
        description:
          en: A stronger, slower drip, which one of our doctors approves first.
          es: Un suero más fuerte y lento, que uno de nuestros médicos aprueba antes.
          fr: Une perfusion plus forte et plus lente, approuvée d’abord par l’un de nos médecins.
          pt: Um soro mais forte e mais lento, aprovado antes por um de nossos médicos.
        duration: 75
        buffer: 15
        price: 279
        callOutPrice: 299
        consultation: treatment-review
      - &b12
        key: b12-shot
        category: injections
        photo: pictures/vial.svg
        addOns: [glutathione, extra-vitamin-c, extra-fluids, toradol, zofran]
        name:
          {
            en: Vitamin B12 Shot,
            es: Inyección de vitamina B12,
            fr: Injection de vitamine B12,
            pt: Injeção de vitamina B12,
          }
        description:
          en: One quick injection. In and out on your lunch break.
          es: Una inyección rápida. Le alcanza con la hora del almuerzo.
          fr: Une injection rapide, le temps d’une pause déjeuner.
          pt: Uma injeção rápida. Dá tempo no intervalo do almoço.
        duration: 10
        buffer: 5
        extraPerPerson: 5
        price: 35
        callOutPrice: 55
      - key: vitamin-d-shot
        category: injections
        photo: pictures/sun.svg
        addOns: [glutathione]
        name:
          {
            en: Vitamin D Shot,
            es: Inyección de vitamina D,
            fr: Injection de vitamine D,
            pt: Injeção de vitamina D,
          }
        description:
          en: A single dose of vitamin D3. Bring a recent lab result if you have one.
          es: Una dosis de vitamina D3. Traiga un análisis reciente si lo tiene.
          fr: Une dose de vitamine D3. Apportez une analyse récente si vous en avez une.
          pt: Uma dose de vitamina D3. Traga um exame recente, se tiver.
        duration: 10
        buffer: 5
        extraPerPerson: 5
        price: 45
        callOutPrice: 65
      - key: biotin-shot
        category: injections
        photo: pictures/blossom.svg
        addOns: [glutathione]
        name: { en: Biotin Shot, es: Inyección de biotina, fr: Injection de biotine, pt: Injeção de biotina }
        description:
          en: A single dose of vitamin B7.
          es: Una dosis de vitamina B7.
          fr: Une dose de vitamine B8, aussi appelée B7.
          pt: Uma dose de vitamina B7.
        duration: 10
        buffer: 5
        extraPerPerson: 5
        price: 40
      - key: wellness-panel
        category: checkups
        photo: pictures/test-tubes.svg
        addOns: []
        name:
          {
            en: Wellness Blood Panel,
            es: Análisis de sangre general,
            fr: Bilan sanguin,
            pt: Painel de exames de sangue,
          }
        description:
          en: A blood draw for vitamins, iron, thyroid and cholesterol, with a call to go over the results.
          es: Análisis de vitaminas, hierro, tiroides y colesterol, con una llamada para revisar los resultados.
          fr: Vitamines, fer, thyroïde et cholestérol, avec un appel pour commenter les résultats.
          pt: Exames de vitaminas, ferro, tireoide e colesterol, com uma ligação para explicar os resultados.
        duration: 20
        buffer: 10
        extraPerPerson: 10
        price: 129
        callOutPrice: 149
        identityCheck: true
        forms: [{ form: bloodDrawConsent, validDays: 180 }]
      - key: annual-checkup
        category: checkups
        photo: pictures/stethoscope.svg
        addOns: []
        name: { en: Annual Checkup, es: Chequeo anual, fr: Bilan annuel, pt: Check-up anual }
        description:
          en: Vital signs, history and a plan for the year, with our physician.
          es: Signos vitales, historial y un plan para el año, con nuestra médica.
          fr: Constantes, antécédents et un plan pour l’année, avec notre médecin.
          pt: Sinais vitais, histórico e um plano para o ano, com nossa médica.
        duration: 40
        buffer: 5
        extraPerPerson: 40
        price: 160
        coveredByInsurance: true
      - key: botox
        category: aesthetics
        photo: pictures/vial.svg
        addOns: [numbing, aftercare-serum]
        name: Botox
        description:
          en: Softens frown lines and crow’s feet. You and your nurse agree on the units at the visit.
          es: Suaviza el entrecejo y las patas de gallo. Las unidades se acuerdan con usted en la visita.
          fr: Atténue les rides du lion et les pattes-d’oie. Le nombre d’unités se décide avec vous sur place.
          pt: Suaviza as linhas da testa e os pés de galinha. As unidades são combinadas com você no atendimento.
        duration: 30
        buffer: 15
        extraPerPerson: 30
        price: 13
        unit: { en: unit, es: unidad, fr: unité, pt: unidade }
        deposit: { amount: 50 }
      - key: lip-filler
        category: aesthetics
        photo: pictures/blossom.svg
        addOns: [numbing, aftercare-serum]
        name: { en: Lip Filler, es: Relleno de labios, fr: Comblement des lèvres, pt: Preenchimento labial }
        description:
          en: Hyaluronic acid for shape and volume. The price depends on how much is used.
          es: Ácido hialurónico para dar forma y volumen. El precio depende de la cantidad usada.
          fr: De l’acide hyaluronique pour le dessin et le volume. Le prix dépend de la quantité utilisée.
          pt: Ácido hialurônico para contorno e volume. O preço depende da quantidade usada.
        duration: 45
        buffer: 15
        extraPerPerson: 45
        price: 650
        priceFrom: true
        deposit: { percent: 20 }
      - key: numbing
        addOn: true
        name: { en: Numbing Cream, es: Crema anestésica, fr: Crème anesthésiante, pt: Creme anestésico }
        description:
          en: Applied before your treatment.
          es: Se aplica antes del tratamiento.
          fr: Appliquée avant le soin.
          pt: Aplicado antes do tratamento.
        duration: 0
        price: 35
      - key: aftercare-serum
        addOn: true
        name: { en: Aftercare Serum, es: Sérum calmante, fr: Sérum apaisant, pt: Sérum calmante }
        description:
          { en: To take home., es: Para llevar a casa., fr: À emporter., pt: Para levar para casa. }
        duration: 0
        price: 60
        taxable: true
      - &glutathione
        key: glutathione
        addOn: true
        name: { en: Glutathione, es: Glutatión, fr: Glutathion, pt: Glutationa }
        description:
          en: An antioxidant, given at the end of your visit.
          es: Un antioxidante que se aplica al final de la visita.
          fr: Un antioxydant, administré en fin de séance.
          pt: Um antioxidante, aplicado no fim do atendimento.
        duration: 5
        price: 35
        callOutPrice: 35
      - key: extra-vitamin-c
        addOn: true
        name:
          {
            en: Extra Vitamin C,
            es: Vitamina C adicional,
            fr: Supplément de vitamine C,
            pt: Vitamina C extra,
          }
        description:
          { en: A second dose., es: Una segunda dosis., fr: Une seconde dose., pt: Uma segunda dose. }
        duration: 0
        price: 25
        callOutPrice: 25
      - key: extra-fluids
        addOn: true
        name: { en: Extra Fluids, es: Suero adicional, fr: Soluté supplémentaire, pt: Soro extra }
        description:
          { en: Another half liter., es: Medio litro más., fr: Un demi-litre de plus., pt: Mais meio litro. }
        duration: 15
        price: 40
        callOutPrice: 40
      - key: toradol
        addOn: true
        name:
          {
            en: Toradol for Pain,
            es: Toradol para el dolor,
            fr: Toradol contre la douleur,
            pt: Toradol para dor,
          }
        description:
          en: An anti-inflammatory, given after a short screening.
          es: Un antiinflamatorio que se aplica tras una breve evaluación.
          fr: Un anti-inflammatoire, administré après un court questionnaire.
          pt: Um anti-inflamatório, aplicado após uma breve triagem.
        duration: 5
        price: 30
        callOutPrice: 30
        forms: [medicalConsent, { form: toradol, validDays: 14 }]
        minDaysApart: 15
      - key: zofran
        addOn: true
        name:
          {
            en: Zofran for Nausea,
            es: Zofran para las náuseas,
            fr: Zofran contre la nausée,
            pt: Zofran para náusea,
          }
        description:
          en: A medicine for nausea, given after a short screening.
          es: Un medicamento para las náuseas que se aplica tras una breve evaluación.
          fr: Un médicament contre la nausée, administré après un court questionnaire.
          pt: Um medicamento para náusea, aplicado após uma breve triagem.
        duration: 5
        price: 30
        callOutPrice: 30
        forms: [medicalConsent, { form: zofran, validDays: 7 }]
        minDaysApart: 8

    retail:
      - key: vitamin-c-serum
        name:
          { en: Vitamin C Serum, es: Sérum de vitamina C, fr: Sérum à la vitamine C, pt: Sérum de vitamina C }
        price: 60
        taxable: true

    consultations:
      - key: doctor-consultation
        name:
          { en: Talk to a Doctor, es: Hable con un médico, fr: Parler à un médecin, pt: Fale com um médico }
        description:
          en: Ask about a symptom, a lab result or a treatment, by video or in writing.
          es: Consulte sobre un síntoma, un análisis o un tratamiento, por video o por escrito.
          fr: Posez vos questions sur un symptôme, une analyse ou un soin, en vidéo ou par écrit.
          pt: Pergunte sobre um sintoma, um exame ou um tratamento, por vídeo ou por escrito.
        duration: 20
        fee: 59
        modes: [video, review]
        noticeMinutes: 0
      - key: treatment-review
        name:
          {
            en: Treatment Consultation,
            es: Consulta previa al tratamiento,
            fr: Consultation avant le soin,
            pt: Consulta antes do tratamento,
          }
        fee: 35
        modes: [video, review]
        noticeMinutes: 0
        listed: false
      - key: program-consultation
        name:
          {
            en: Program Consultation,
            es: Consulta del programa,
            fr: Consultation du programme,
            pt: Consulta do programa,
          }
        duration: 20
        fee: 99
        modes: [video, review]
        noticeMinutes: 0
        listed: false

    programs:
      - key: weight-loss
        name:
          {
            en: Weight-Loss Program,
            es: Programa para bajar de peso,
            fr: Programme de perte de poids,
            pt: Programa de perda de peso,
          }
        description:
          en: Weekly semaglutide, prescribed by a doctor after a blood test and sent to your door each month.
          es: Semaglutida semanal, recetada por un médico tras un análisis de sangre y enviada a su casa cada mes.
          fr: Du sémaglutide hebdomadaire, prescrit par un médecin après une prise de sang et livré chez vous chaque mois.
          pt: Semaglutida semanal, prescrita por um médico após um exame de sangue e enviada à sua casa todo mês.
        price: 297
        consultation: program-consultation
        assessment: weightLossAssessment
        forms: [semaglutideInformedConsent]
        doses: [0.25 mg weekly, 0.5 mg weekly, 1 mg weekly]
        labs:
          when: before
          places:
            - { key: downtown-lab, name: Downtown Clinic Lab, address: *downtown }
            - key: north-lab
              name: North Austin Lab
              address: { line1: 88 Juniper Bend, city: Austin, state: TX, zip: "78758" }
      - key: nad-course
        name: { en: NAD+ Course, es: Ciclo de NAD+, fr: Cure de NAD+, pt: Ciclo de NAD+ }
        description:
          en: Four infusions at one of our clinics, at a dose that a doctor sets for you.
          es: Cuatro infusiones en una de nuestras clínicas, con la dosis que un médico le indique.
          fr: Quatre perfusions dans l’une de nos cliniques, à la dose fixée pour vous par un médecin.
          pt: Quatro infusões em uma de nossas clínicas, na dose que um médico definir para você.
        price: 1200
        serviceFeePercent: 2
        consultation: program-consultation
        doses: [100 mg weekly, 250 mg weekly]
        sessions: { service: nad-infusion, count: 4 }

    forms:
      wording:
        infusionConsent:
          title:
            en: Consent for your drip at {{business}}
            es: Consentimiento para su suero en {{business}}
            fr: Consentement à votre perfusion chez {{business}}
            pt: Consentimento para o seu soro na {{business}}
      own:
        - id: bloodDrawConsent
          guardian: true
          title:
            en: Consent for a blood draw
            es: Consentimiento para una extracción de sangre
            fr: Consentement à une prise de sang
            pt: Consentimento para coleta de sangue
          sections:
            - id: about
              heading: { en: What to expect, es: Qué esperar, fr: À quoi vous attendre, pt: O que esperar }
              text:
                en: A nurse takes a few tubes of blood from your arm. You may feel lightheaded, or have a bruise for some days.
                es: El personal de enfermería le extrae unos tubos de sangre del brazo. Puede marearse o tener un moretón por unos días.
                fr: Un infirmier prélève quelques tubes de sang dans votre bras. Un étourdissement ou un bleu de quelques jours est possible.
                pt: A equipe de enfermagem colhe alguns tubos de sangue do seu braço. Você pode sentir tontura ou ficar com um hematoma por alguns dias.
            - id: patient
              heading: { en: About you, es: Sus datos, fr: Vos informations, pt: Seus dados }
              questions:
                - id: birthDate
                  kind: date
                  range: past
                  prefill: birthDate
                  label:
                    {
                      en: Date of birth,
                      es: Fecha de nacimiento,
                      fr: Date de naissance,
                      pt: Data de nascimento,
                    }
                - id: fainted
                  kind: yesNo
                  label:
                    en: Have you ever fainted during a blood draw?
                    es: ¿Alguna vez se desmayó durante una extracción de sangre?
                    fr: "Avez-vous déjà fait un malaise lors d’une prise de sang\_?"
                    pt: Você já desmaiou durante uma coleta de sangue?
                - id: agree
                  kind: acknowledgment
                  label:
                    en: I agree to the blood draw.
                    es: Acepto la extracción de sangre.
                    fr: J’accepte la prise de sang.
                    pt: Concordo com a coleta de sangue.
          rules:
            - id: lieDown
              when: { question: fainted, is: "yes" }
              outcome: advice
              reason:
                en: Please tell your nurse, who will have you lie down first.
                es: Avise al personal de enfermería, que le pedirá recostarse primero.
                fr: Prévenez votre infirmier, qui vous fera d’abord allonger.
                pt: Avise a equipe de enfermagem, que vai pedir que você se deite antes.

    providers:
      - key: maya-okafor
        name: Maya Okafor
        portrait: portraits/maya-okafor.svg
        email: maya.okafor@example.com
        widgetCode: demo-maya
        title:
          &nurse-f {
            en: Registered Nurse,
            es: Enfermera titulada,
            fr: Infirmière diplômée,
            pt: Enfermeira registrada,
          }
        bio:
          en: Maya spent nine years in emergency care before opening our downtown clinic. She is the one to ask for if needles make you nervous.
          es: Maya trabajó nueve años en urgencias antes de abrir nuestra clínica del centro. Pregunte por ella si las agujas le dan nervios.
          fr: Maya a passé neuf ans aux urgences avant d’ouvrir notre clinique du centre. Demandez-la si les aiguilles vous inquiètent.
          pt: Maya trabalhou nove anos em pronto-socorro antes de abrir nossa clínica do centro. Peça por ela se você tem receio de agulhas.
        services:
          &nursing [
            myers-cocktail,
            hydration,
            immune-support,
            athletic-recovery,
            nad-infusion,
            high-dose-c,
            b12-shot,
            vitamin-d-shot,
            biotin-shot,
            wellness-panel,
            botox,
            lip-filler,
            numbing,
            aftercare-serum,
            glutathione,
            extra-vitamin-c,
            extra-fluids,
            toradol,
            zofran,
          ]
        licenses: [{ state: TX, number: DEMO-1001 }]
        commission: { visits: { percent: 20 } }
        hours:
          downtown: { mon-fri: 09:00-17:00, sat-sun: 10:00-16:00 }
          callOuts: { mon-fri: 13:00-19:00 }
        reviews:
          - {
              author: Hannah L.,
              rating: 5,
              date: 2026-11-18,
              text: "First try, and I barely felt it. Maya explained everything before she did it.",
            }
          - {
              author: Marcus T.,
              rating: 5,
              date: 2026-10-30,
              text: "On time, calm and kind. I answered email for 45 minutes and left.",
            }
          - {
              author: Inés R.,
              rating: 5,
              date: 2026-10-02,
              text: "I was nervous, and she never once rushed me.",
            }
          - {
              author: Paul G.,
              rating: 4,
              date: 2026-09-12,
              text: "Great care. Leave a few minutes for parking.",
            }
          - {
              author: Wen C.,
              rating: 5,
              date: 2026-08-21,
              text: "Spotless room, warm blanket, good conversation.",
            }
      - key: daniel-reyes
        name: Daniel Reyes
        portrait: portraits/daniel-reyes.svg
        email: daniel.reyes@example.com
        title:
          &nurse-m {
            en: Registered Nurse,
            es: Enfermero titulado,
            fr: Infirmier diplômé,
            pt: Enfermeiro registrado,
          }
        bio:
          en: A former flight nurse and a weekend triathlete, Daniel leads our mobile team. He speaks English and Spanish.
          es: Daniel fue enfermero de vuelo, es triatleta los fines de semana y dirige nuestro equipo móvil. Habla inglés y español.
          fr: Ancien infirmier de bord et triathlète le week-end, Daniel dirige notre équipe mobile. Il parle anglais et espagnol.
          pt: Ex-enfermeiro de voo e triatleta nos fins de semana, Daniel lidera nossa equipe móvel. Fala inglês e espanhol.
        services: *nursing
        licenses: [{ state: TX, number: DEMO-1002 }]
        hours:
          downtown: { mon-sun: 09:00-13:00 }
          callOuts: { mon-sun: 08:00-20:00 }
        reviews:
          - {
              author: Tessa B.,
              rating: 5,
              date: 2026-11-09,
              text: "He set up for four of us in the living room in ten minutes.",
            }
          - {
              author: Omar S.,
              rating: 5,
              date: 2026-10-14,
              text: "Came to my hotel right on time. Very professional.",
            }
          - {
              author: Grace N.,
              rating: 4,
              date: 2026-08-30,
              text: "Friendly and careful, and he left the place as he found it.",
            }
      - key: priya-raman
        name: Priya Raman
        portrait: portraits/priya-raman.svg
        email: priya.raman@example.com
        title: { en: Physician, es: Médica, fr: Médecin, pt: Médica }
        bio:
          en: Priya practiced family medicine for twelve years. She gives our checkups and reviews every blood panel.
          es: Priya ejerció doce años en medicina familiar. Realiza nuestros chequeos y revisa cada análisis de sangre.
          fr: Priya a exercé douze ans en médecine familiale. Elle assure nos bilans et relit chaque analyse sanguine.
          pt: Priya atuou doze anos em saúde da família. Ela faz nossos check-ups e revisa todos os exames de sangue.
        licenses: [{ state: TX, number: DEMO-1003 }, { state: AZ, number: DEMO-3003 }]
        deaRegistrations: [{ state: TX, number: ZZ0000000 }]
        commission:
          &doctors-rates { visits: { percent: 20 }, consultations: { amount: 40 }, programs: { percent: 5 } }
        hours:
          downtown: { mon-thu: [10:00-13:00, 14:00-19:00] }
          south: { fri-sat: 09:00-15:00 }
          virtual: { mon-sun: 07:00-23:00 }
        reviews:
          - {
              author: Leo M.,
              rating: 5,
              date: 2026-11-02,
              text: "The first checkup where I had time for all my questions.",
            }
          - {
              author: Dana K.,
              rating: 5,
              date: 2026-09-25,
              text: "Clear, honest advice, including what I did not need.",
            }
      - key: elena-sokolova
        name: Elena Sokolova
        portrait: portraits/elena-sokolova.svg
        email: elena.sokolova@example.com
        title: *nurse-f
        bio:
          en: Elena came to us from a pediatric infusion center, and runs the South Austin studio.
          es: Elena llegó desde un centro pediátrico de infusiones y dirige el estudio del sur de Austin.
          fr: Elena vient d’un centre de perfusion pédiatrique et dirige le studio de South Austin.
          pt: Elena veio de um centro de infusão pediátrica e dirige o estúdio de South Austin.
        services: *nursing
        licenses: [{ state: TX, number: DEMO-1004 }]
        hours:
          south: { mon-sun: 10:00-18:00 }
          callOuts: { fri-sun: 10:00-18:00 }
        reviews:
          - { author: Chris A., rating: 5, date: 2026-10-21, text: "Gentlest hands in Austin." }
          - {
              author: Noor H.,
              rating: 4,
              date: 2026-09-03,
              text: "A quiet studio and a lovely nurse. I will be back.",
            }
      - key: samuel-adler
        name: Samuel Adler
        portrait: portraits/samuel-adler.svg
        email: samuel.adler@example.com
        title: { en: Physician, es: Médico, fr: Médecin, pt: Médico }
        bio:
          en: Samuel is an internist who sees our clients by video, with a special interest in weight and metabolism.
          es: Samuel es internista y atiende a nuestros clientes por video, con especial interés en el peso y el metabolismo.
          fr: Samuel est interniste et reçoit nos clients en vidéo. Il s’intéresse surtout au poids et au métabolisme.
          pt: Samuel é clínico geral e atende nossos clientes por vídeo, com interesse especial em peso e metabolismo.
        services: []
        licenses: [{ state: TX, number: DEMO-1005 }, { state: NY, number: DEMO-2005 }]
        commission: *doctors-rates
        hours:
          virtual: { mon-sun: 07:00-23:00 }
        reviews:
          - { author: Renée V., rating: 5, date: 2026-10-27, text: "He listened, and I never felt hurried." }

    groupDiscount: { people: 2, percent: 10 }

    promoCodes:
      - { code: WELCOME15, percent: 15, limitPerClient: 1 }
      - { code: HYDRATE20, percent: 20, services: [hydration, myers-cocktail] }
      - { code: SPRING25, amount: 25, from: 2024-03-01, until: 2024-05-31 }
      - &run-club { code: RUNCLUB10, percent: 10, from: 2025-01-01, until: 2035-12-31 }

    giftCards:
      - { code: GIFT-50, value: 50 }
    giftCardSales: { amounts: [50, 100, 150, 250], largest: 500 }

    packages:
      - key: hydration-series
        name:
          { en: Hydration Series, es: Serie de hidratación, fr: Cure d’hydratation, pt: Série de hidratação }
        description:
          en: Six drips for the price of five, to see you through a Texas summer.
          es: Seis sueros por el precio de cinco, para pasar el verano de Texas.
          fr: Six perfusions au prix de cinq, pour traverser l’été texan.
          pt: Seis soros pelo preço de cinco, para atravessar o verão do Texas.
        price: 745
        services: [{ service: hydration, count: 6 }]
        validDays: 365
      - key: winter-ready
        name:
          { en: Winter Ready, es: Listo para el invierno, fr: Prêt pour l’hiver, pt: Pronto para o inverno }
        description:
          en: A drip and a shot each month, through the darkest three.
          es: Un suero y una inyección al mes, durante los tres más oscuros.
          fr: Une perfusion et une injection par mois, pendant les trois plus sombres.
          pt: Um soro e uma injeção por mês, durante os três mais escuros.
        price: 599
        services: [{ service: immune-support, count: 3 }, { service: vitamin-d-shot, count: 3 }]
        validDays: 180

    plans:
      - key: wellness-credits
        name:
          {
            en: Wellness Credits,
            es: Créditos de bienestar,
            fr: Crédits bien-être,
            pt: Créditos de bem-estar,
          }
        description:
          en: Spend them on any service or add-on, and cancel visits free until 4 hours before.
          es: Úselos en cualquier servicio o adicional, y cancele sus citas gratis hasta 4 horas antes.
          fr: À dépenser sur tout soin ou supplément, avec annulation gratuite jusqu’à 4 heures avant.
          pt: Use em qualquer serviço ou adicional e cancele atendimentos de graça até 4 horas antes.
        price: 169
        applies: remainder
        credits: { count: 10, value: 20 }
        cancellation: { freeHours: 4, feePercent: 25 }
      - key: monthly-drip
        name: { en: Monthly Drip, es: Suero mensual, fr: Perfusion mensuelle, pt: Soro mensal }
        description:
          en: A regular routine, for less than the price of one drip.
          es: Una rutina constante, por menos de lo que cuesta un suero.
          fr: Un rendez-vous régulier, pour moins que le prix d’une perfusion.
          pt: Uma rotina constante, por menos que o preço de um soro.
        price: 179
        services: [{ service: myers-cocktail, count: 1 }, { service: b12-shot, count: 2 }]

    rewardClub:
      name: { en: Juniper Circle, es: Círculo Juniper, fr: Cercle Juniper, pt: Círculo Juniper }
      description:
        en: Our thanks to regulars. Free to join.
        es: Nuestro agradecimiento a los clientes habituales. Unirse es gratis.
        fr: Pour remercier nos habitués. L’adhésion est gratuite.
        pt: Nosso agradecimento a quem sempre volta. A adesão é gratuita.
      percent: 5
      freeIvs: 1
      periodDays: 365
      services: [hydration]

    referrals: { discount: 20, reward: 20 }

  - code: demo-ny
    name: Juniper Wellness New York
    tagline: *tagline
    description:
      en: A quiet floor above the Flatiron District, and house calls across Manhattan and Brooklyn.
      es: Un piso tranquilo en el distrito Flatiron y visitas a domicilio en Manhattan y Brooklyn.
      fr: Un étage au calme dans le Flatiron District, et des visites à domicile à Manhattan et à Brooklyn.
      pt: Um andar tranquilo no Flatiron District e atendimento em domicílio em Manhattan e no Brooklyn.
    phone: (212) 555-0110
    address: &flatiron { line1: 18 Juniper Place, line2: 5th Floor, city: New York, state: NY, zip: "10010" }
    state: NY
    timeZone: America/New_York
    color: "#3b5bdb"
    logo: logo-ny.svg
    allowedOrigins: ["*"]
    scheduling: { intervalMinutes: 30 }
    cancellation: { freeHours: 24, feePercent: 50 }
    payments: { gateway: { kind: sandbox }, atVisit: false, tips: true }
    facilities: [{ key: flatiron, name: Flatiron Clinic, address: *flatiron, capacity: 4 }]
    callOuts:
      baseZip: "10010"
      radiusMiles: 8
      bands: [{ upToMiles: 3, minutes: 30, fee: 35 }, { upToMiles: 8, minutes: 45, fee: 55 }]
    categories: [*iv-therapy, *injections]
    services:
      - { <<: *myers, price: 239, callOutPrice: 259, addOns: [glutathione] }
      - { <<: *hydration, price: 179, callOutPrice: 199, addOns: [glutathione] }
      - { <<: *immunity, price: 229, callOutPrice: 249, addOns: [glutathione] }
      - { <<: *b12, price: 45, callOutPrice: 65, addOns: [glutathione] }
      - *glutathione
    providers:
      - key: naomi-feld
        name: Naomi Feld
        portrait: portraits/naomi-feld.svg
        title: *nurse-f
        licenses: [{ state: NY, number: DEMO-2001 }]
        hours: { flatiron: { mon-sun: 09:00-18:00 } }
        reviews: [{ author: Julia P., rating: 5, date: 2026-10-08, text: The calmest hour of my week. }]
      - key: andre-baptiste
        name: André Baptiste
        portrait: portraits/andre-baptiste.svg
        title: *nurse-m
        licenses: [{ state: NY, number: DEMO-2002 }]
        hours: { flatiron: { mon-fri: 12:00-20:00 }, callOuts: { mon-sun: 09:00-21:00 } }
    promoCodes: [*run-club]

  - code: demo-az
    name: Juniper Wellness Phoenix
    tagline: *tagline
    description:
      en: A cool room in central Phoenix, open from early morning.
      es: Una sala fresca en el centro de Phoenix, abierta desde temprano.
      fr: Un lieu au frais dans le centre de Phoenix, ouvert tôt le matin.
      pt: Um espaço fresco no centro de Phoenix, aberto desde cedo.
    phone: (602) 555-0120
    address: &phoenix { line1: 77 Juniper Mesa Road, city: Phoenix, state: AZ, zip: "85004" }
    state: AZ
    timeZone: America/Phoenix
    color: "#d9662b"
    logo: logo-az.svg
    allowedOrigins: ["*"]
    scheduling: { intervalMinutes: 30 }
    facilities: [{ key: central, name: Central Phoenix Clinic, address: *phoenix }]
    categories: [*iv-therapy]
    services: [{ <<: *hydration, addOns: [] }, { <<: *myers, addOns: [] }]
    providers:
      - key: tomas-ibarra
        name: Tomás Ibarra
        portrait: portraits/tomas-ibarra.svg
        title: *nurse-m
        licenses: [{ state: AZ, number: DEMO-3001 }]
        hours: { central: { mon-sun: 07:00-15:00 } }
    promoCodes: [*run-club]
